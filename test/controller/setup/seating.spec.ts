import { signal } from '@preact/signals-core';
import { describe, expect, it } from 'vitest';
import { FIRST_SETTINGS } from '../../../src/controller/settings.ts';
import { namesOf } from '../../../src/messages/players.ts';
import { rules } from '../../support/cards.ts';
import { COMPUTER, match, person } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';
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
      seating.seatRegular({ name }, [0, 2]),
      seating.players.value.map(({ name }) => name)
    );
    expect(['Bo', 'Cy', 'Di'].map(after)).toEqual([
      ['Al', null, 'Bo'],
      ['Cy', null, 'Bo'],
      ['Cy', null, 'Di'],
    ]);
  });
});

describe('an animal', () => {
  function afterDadPlayed() {
    const page = openPage(
      match(1, [], {}, { players: [{ ...person('Dad'), animal: 'dog' }, person('Mia')] }),
    );
    page.press('New game');
    page.type('Player 1 name', ' dad');
    return {
      ...page,
      animals: () => Object.fromEntries(page.people().map(({ name, animal }) => [name, animal])),
    };
  }

  it("goes with its player's name to any seat", () => {
    const { type, draft } = afterDadPlayed();
    type('Player 1 name', 'Bo');
    type('Player 2 name', 'DAD');
    expect(draft.seating.players.value.map(({ animal }) => animal)).toEqual([undefined, 'dog']);
  });

  it.each([
    ['Monkey', 'monkey'],
    ['No animal', undefined],
  ])('changes at Deal, if %s was picked for that player', (picked, animal) => {
    const { press, animals } = afterDadPlayed();
    press('Animal for player 1', picked, 'Deal');
    expect(animals()).toEqual({ Dad: animal, Mia: undefined });
  });

  it('goes to a new name that is typed over a player, who keeps their own', () => {
    const { press, type, animals } = afterDadPlayed();
    press('Animal for player 1', 'Monkey');
    type('Player 1 name', 'Gran');
    press('Deal');
    expect(animals()).toEqual({ Dad: 'dog', Gran: 'monkey', Mia: undefined });
  });

  it('that a nameless child had is not given to a player who is typed in later', () => {
    const { press, type, animals } = afterDadPlayed();
    press('Animal for player 2', 'Frog', 'Deal', 'New game');
    type('Player 2 name', 'Mia');
    press('Deal');
    expect(animals()).toEqual({ Dad: 'dog', Mia: undefined });
  });

  it('cannot be picked for two seats', () => {
    const { press, draft } = afterDadPlayed();
    press('Animal for player 2', 'Dog');
    expect(draft.seating.players.value[1].animal).toBeUndefined();
  });
});

describe('one name in two seats', () => {
  function twoSams(link) {
    const page = openPage(link);
    page.type('Player 1 name', 'Sam');
    page.type('Player 2 name', 'sam');
    expect(page.text('form')).toContain('Add an initial');
    page.press('Deal');
    return page;
  }

  it('is asked about, but plays, as one player', () => {
    expect(twoSams('#deal=1').people()).toMatchObject([{ name: 'Sam' }]);
  });

  it('has to be put right where answers are kept', () => {
    const { controller, type, press } = twoSams('#facts=add-10');
    expect([controller.match, document.activeElement.value]).toEqual([null, 'sam']);
    type('Player 2 name', 'Sam T');
    press('Deal');
    expect(namesOf(controller.match.players)).toEqual(['Sam', 'Sam T']);
  });
});
