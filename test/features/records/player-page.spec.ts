import { describe, expect, it } from 'vitest';
import { adasPage } from '../../support/player-page.ts';

describe("a player's page", () => {
  it('has their animal, wins and bests, and closes back to Records', async () => {
    const { text, all, press } = await adasPage();
    expect([text('h2'), text('.figures'), all('.portrait [data-animal=fox]').length]).toEqual([
      'Ada',
      'Games 3 Wins 2 Best run of wins 2 Biggest war 10',
      1,
    ]);
    press('Close Ada');
    expect([text('dialog h2'), all('.cover')]).toEqual(['Records', []]);
  });

  it('forgets them only when asked twice, and then closes', async () => {
    const { press, here, text, all } = await adasPage();
    press('Forget', 'Cancel');
    expect(here()).toContain('Ada');
    press('Forget');
    expect(text('dialog')).toContain('removes the whole player');
    press('Forget');
    expect([here(), all('.cover'), text()]).toEqual([
      ['Bo', 'Cy'],
      [],
      expect.not.stringContaining('Ada'),
    ]);
  });
});
