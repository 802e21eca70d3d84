import { expect, it } from 'vitest';
import { openPage } from '../../support/page.ts';
import { DEALS, duel, movesToEnd } from '../../support/rivals.ts';

it("is whole on a player's page, with a ring round the rival to play next", () => {
  const match = duel(DEALS.large);
  const page = openPage(match);
  page.send(...movesToEnd(match));
  page.press('Menu', 'Records', 'Ada');
  expect(page.names('.rivals .stars')).toEqual(['3 of 3 stars', ...Array(5).fill('0 of 3 stars')]);
  expect(page.all('.rivals .earned')).toHaveLength(3);
  expect(page.text('.rivals [aria-current=true] b')).toBe('Show-off');
});
