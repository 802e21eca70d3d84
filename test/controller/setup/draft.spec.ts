import { signal } from '@preact/signals-core';
import { describe, expect, it } from 'vitest';
import { FIRST_SETTINGS } from '../../../src/controller/settings.ts';
import { CLASSIC } from '../../../src/controller/setup/presets.ts';
import { rules } from '../../support/cards.ts';
import { newDraft, variantNamed, VARIANTS } from '../../support/variants.ts';

function begin(link = '', saved = {}) {
  const settings = signal({ ...FIRST_SETTINGS, ...saved });
  const draft = newDraft(settings);
  draft.open(link);
  return { draft, settings };
}

describe('the draft', () => {
  it("saves what is chosen, but never a link's rules or what is chosen over them", () => {
    const { draft, settings } = begin();
    draft.changeRules({ wins: 'low' });
    draft.open('#aces=low');
    draft.changeRules({ jokers: 2 });
    expect([draft.nextGame.value.rules.jokers, settings.value.rules]).toEqual([
      2,
      rules({ wins: 'low' }),
    ]);
    draft.open();
    expect(draft.nextGame.value.rules).toEqual(rules({ wins: 'low' }));
  });

  it.each([
    ['12,345', { dealNumber: 12345 }],
    ['Deal 7', { dealNumber: 7 }],
    ['#deal=7&aces=low', { dealNumber: 7, rules: { aces: 'low' } }],
    ['file:///C:/war/index.html#p1=K&p2=2', { piles: [[{ rank: 13 }], [{ rank: 2 }]] }],
    ['', { dealNumber: null, rules: { wins: 'high' } }],
  ])('takes %j in place of an earlier link', (typed, request) => {
    const { draft } = begin('#deal=9&wins=low');
    draft.typeLink(typed);
    expect(draft.nextGame.value).toMatchObject(request);
  });

  it.each(['0', '#aces=middle', 'file:///war/index.html'])('keeps %j, as a problem', (typed) => {
    const { draft } = begin('#deal=9');
    draft.typeLink(typed);
    expect([draft.hasProblem, draft.linkText.value, draft.nextGame.value.dealNumber]).toEqual([
      true,
      typed,
      null,
    ]);
  });

  it("does not offer a good link's deal after a bad link", () => {
    const { draft } = begin('#deal=9');
    draft.open('#deal=x');
    expect([draft.hasProblem, draft.nextGame.value.dealNumber]).toEqual([false, null]);
  });
});

describe('a way and the house rules', () => {
  const family = rules({ 'face-down': 1, 'war-with': 'tied', 'turn-limit': 20, players: 3 });

  it('are two things: no way changes the rules, or leaves anything behind in another', () => {
    for (const way of VARIANTS.map(({ name }) => name)) {
      const straight = begin('', { rules: family }).draft;
      straight.chooseVariant(variantNamed(way), {
        maths: { ...FIRST_SETTINGS.maths, set: 'digits', longer: true },
      });
      for (const before of VARIANTS.map(({ name }) => name)) {
        const { draft, settings } = begin('', { rules: family });
        draft.chooseVariant(variantNamed('maths'), {
          maths: { ...FIRST_SETTINGS.maths, set: 'digits', longer: true },
        });
        draft.chooseVariant(variantNamed(before));
        draft.chooseVariant(variantNamed(way));
        expect([draft.nextGame.value, settings.value.rules]).toEqual([
          straight.nextGame.value,
          family,
        ]);
      }
    }
  });

  it('make the next game together', () => {
    const { draft } = begin('', { rules: family });
    expect(draft.rules.value).toEqual(family);
    draft.chooseVariant(variantNamed('quick'));
    draft.changeRules({ jokers: 2 });
    expect(draft.rules.value).toMatchObject({ 'turn-limit': 45, 'face-down': 1, jokers: 2 });
    draft.chooseVariant(variantNamed('classic'));
    expect(draft.rules.value).toEqual({ ...family, jokers: 2 });
  });

  it('both give way to a link, so a plain one is never a quiz', () => {
    const { draft } = begin('#deal=7', { way: 'whoWins', rules: family });
    expect([draft.variant.value.name, draft.nextGame.value]).toEqual([
      'classic',
      { dealNumber: 7, piles: null, rules: rules(), variant: CLASSIC },
    ]);
    draft.open();
    expect(draft.rules.value.ask).toBe('winner');
  });

  it('come back when a way is chosen over a link, which keeps its deal and its seats', () => {
    const { draft, settings } = begin('#deal=7&players=4&score=sum&ask=score', { rules: family });
    draft.chooseVariant(variantNamed('classic'));
    expect(draft.nextGame.value).toEqual({
      dealNumber: 7,
      piles: null,
      variant: CLASSIC,
      rules: { ...family, players: 4 },
    });
    expect(settings.value.rules).toEqual(family);
  });

  it('are left as they were by an example', () => {
    const { draft, settings } = begin('', { way: 'quick', rules: family });
    draft.showExample('K / 2');
    expect(draft.rules.value).toEqual(rules());
    expect(settings.value).toMatchObject({ way: 'quick', rules: family });
  });
});
