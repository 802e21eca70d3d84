import { signal } from '@preact/signals-core';
import { describe, expect, it } from 'vitest';
import { FIRST_SETTINGS } from '../../../src/controller/settings.ts';
import { rules } from '../../support/cards.ts';
import { COMPUTER, person } from '../../support/match.ts';
import { newDraft } from '../../support/variants.ts';

function begin(link = '', saved = {}) {
  const settings = signal({ ...FIRST_SETTINGS, ...saved });
  const draft = newDraft(settings);
  draft.open(link);
  return { draft, settings };
}

describe('the seating', () => {
  it('takes names from deal text, until they are typed over', () => {
    const { draft, settings } = begin();
    draft.typeDeal('Al: K\nBo: 2');
    draft.seating.change(0, { name: 'Cy' });
    draft.typeDeal('Al: K 3\nBo: 2');
    expect(draft.seating.players.value).toEqual([person('Cy'), person('Bo')]);
    expect(settings.value.players[1].name).toBeNull();
  });

  it("keeps a person's name while the computer has their seat", () => {
    const { draft } = begin('', { players: [person('Al'), person('Bo')] });
    draft.seating.change(1, { computer: true });
    expect(draft.seating.players.value[1]).toEqual(COMPUTER);
    draft.seating.change(1, { computer: false });
    expect(draft.seating.players.value[1]).toEqual(person('Bo'));
  });

  it('moves the others up when a player leaves', () => {
    const { draft } = begin('', {
      players: ['A', 'B', 'C'].map(person),
      rules: rules({ players: 3 }),
    });
    draft.removeSeat(0);
    expect(draft.seating.players.value).toEqual([person('B'), person('C')]);
  });

  it('keeps an animal with its name from Deal on, wherever that name sits', () => {
    const { draft } = begin();
    const { seating } = draft;
    const animals = () => seating.players.value.map(({ animal }) => animal);
    seating.chooseAnimal(0, 'fox');
    seating.change(0, { name: 'Ada' });
    draft.dealt();
    seating.change(0, { name: 'Bo' });
    seating.change(1, { name: ' ada' });
    expect(animals()).toEqual([undefined, 'fox']);
    seating.chooseAnimal(1, undefined);
    expect(animals()).toEqual([undefined, undefined]);
  });

  it("keeps an unnamed child's animal at their seat", () => {
    const { draft } = begin();
    draft.seating.chooseAnimal(1, 'owl');
    draft.dealt();
    expect(draft.seating.players.value).toEqual([person(null), { ...person(null), animal: 'owl' }]);
  });

  it("gives a regular the first empty seat, and then each person's by turns", () => {
    const { seating } = begin('', {
      players: [person('Al'), COMPUTER, person(null)],
      rules: rules({ players: 3 }),
    }).draft;
    const after = (name) => (
      seating.seatRegular({ name }),
      seating.players.value.map(({ name }) => name)
    );
    expect(['Bo', 'Cy', 'Di'].map(after)).toEqual([
      ['Al', null, 'Bo'],
      ['Cy', null, 'Bo'],
      ['Cy', null, 'Di'],
    ]);
  });
});
