import { describe, expect, it } from 'vitest';
import exported from '../released/export-1.json';
import written from '../released/written-1.json';
import { scene } from '../support/match.ts';
import { asVersion1, restoredFrom } from '../support/storage.ts';

describe('an export file', () => {
  it.each([exported, written])(
    'opens whole from version 1, and again from today’s, case %#',
    async (file) => {
      const contents = ({ controller, settings, results }) => ({
        match: controller.match,
        settings: settings.value,
        results: results(),
      });
      const tab = await restoredFrom(`\uFEFF${JSON.stringify(file)}`);
      const value = contents(tab);
      const { names, computer, guessing, guesses, cursor, furthest, rules, dealNumber } = file.game;
      expect(asVersion1(value.match)).toMatchObject({
        names,
        computer,
        guessing,
        guesses,
        cursor,
        furthest,
      });
      expect(value.match.game.setup).toMatchObject({ rules, dealNumber });
      const typed = value.settings.players.map(({ name }) => name ?? '');
      expect({ ...asVersion1(value.settings), names: typed }).toMatchObject(file.settings);
      const byId = (one, other) => (one.id < other.id ? -1 : 1);
      expect(value.results.map(asVersion1)).toMatchObject(file.results.toSorted(byId));

      const again = await restoredFrom(tab.exported());
      expect([again.exported(), scene(again.controller.match)]).toEqual([
        tab.exported(),
        scene(value.match),
      ]);
    },
  );
});
