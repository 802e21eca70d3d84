import { signal } from '@preact/signals-core';
import { describe, expect, it } from 'vitest';
import { applyMove } from '../../../src/controller/play/moves.ts';
import { FIRST_SETTINGS } from '../../../src/controller/settings.ts';
import { namesOf } from '../../../src/messages/players.ts';
import { TACTICS } from '../../../src/variants/tactics/rules.ts';
import { rules } from '../../support/cards.ts';
import { BOTH, picking, SKIP } from '../../support/match.ts';
import { openPage, settled } from '../../support/page.ts';
import { DEALS, duel, movesToEnd } from '../../support/rivals.ts';
import { NO_WAR } from '../../support/tactics.ts';
import { newDraft } from '../../support/variants.ts';

describe('Tactics', () => {
  it('waits for picks: it neither flips nor skips', () => {
    const dealt = picking(NO_WAR);
    for (const move of [BOTH, SKIP, { type: 'lay' }]) expect(applyMove(dealt, move)).toBe(dealt);
  });

  it("keeps the family's other house rules", () => {
    const draft = newDraft(
      signal({ ...FIRST_SETTINGS, way: 'tactics', rules: rules({ wins: 'low' }) }),
    );
    expect(draft.rules.value).toEqual(rules({ ...TACTICS, jokers: 2, wins: 'low' }));
  });
});

describe('the rival on the start form', () => {
  const levels = ({ draft }) => draft.seating.players.value.map(({ level }) => level?.id);

  it('is the first that this player has not beaten, until another is chosen', () => {
    const match = duel(DEALS.large);
    const page = openPage(match);
    page.send(...movesToEnd(match));
    page.commands.newGame();
    page.field('Play against the computer').click();
    page.field('Tactics').click();
    const suggested = ['Bo', 'ada'].map((name) => {
      page.draft.seating.change(0, { name });
      return levels(page)[1];
    });
    expect(suggested).toEqual(['easy', 'show-off']);
    page.choose('Level of player 2', 'Sharp');
    expect(levels(page)[1]).toBe('sharp');
    ['Classic', 'Tactics'].forEach((way) => page.field(way).click());
    expect(levels(page)[1]).toBe('show-off');
  });

  it('differs for each computer', () => {
    const page = openPage('#choose=3&players=4');
    for (const seat of [1, 2, 3]) page.draft.seating.change(seat, { computer: true });
    page.choose('Level of player 4', 'Easy');
    expect(levels(page)).toEqual([undefined, 'show-off', 'hothead', 'easy']);
  });

  it("is seated by a link for that game alone, and is in the game's own link", async () => {
    const page = openPage('#deal=7&choose=3&jokers=2&rival=Hothead');
    page.draft.seating.change(0, { name: 'Mia' });
    page.press('Deal', 'Menu', 'Copy link');
    await settled();
    expect(namesOf(page.controller.match.players)).toEqual(['Mia', 'Hothead']);
    expect(page.copied).toEqual(['file:///war/index.html#deal=7&choose=3&jokers=2&rival=hothead']);
    expect(page.settings.value.players[1].computer).toBe(false);
  });

  it('gives way to a person, or to another level', () => {
    const [one, other] = [1, 2].map(() => openPage('#choose=3&rival=cunning'));
    one.draft.seating.change(1, { computer: false });
    other.draft.seating.change(1, { level: 'easy' });
    expect([one, other].map((page) => levels(page)[1])).toEqual([undefined, 'easy']);
  });
});
