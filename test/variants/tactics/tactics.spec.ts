import { signal } from '@preact/signals-core';
import { describe, expect, it } from 'vitest';
import { applyMove } from '../../../src/controller/play/moves.ts';
import { FIRST_SETTINGS } from '../../../src/controller/settings.ts';
import { TACTICS } from '../../../src/variants/tactics/rules.ts';
import { rules } from '../../support/cards.ts';
import { BOTH, picking, SKIP } from '../../support/match.ts';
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
