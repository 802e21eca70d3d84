import { describe, expect, it } from 'vitest';
import { war } from '../support/terminal.ts';

describe('war simulate', () => {
  it('plays exactly the deals asked for', async () => {
    const progress = [];
    const showProgress = (text) => progress.push(text);
    const { printed } = await war('simulate --games 1 --from 12345 --json', {}, { showProgress });
    expect(JSON.parse(printed)).toEqual({
      games: 1,
      results: { p1: 1, p2: 0, draw: 0, endless: 0 },
      turns: { mean: 30, median: 30, p90: 30, max: 30, sd: null },
      wars: { mean: 6 },
      seconds: expect.any(Number),
    });
    expect(progress).toEqual(['1 of 1 games', '']);
  });

  it('has a result for each player, and warns once of a rule with no effect', async () => {
    const { printed, warned } = await war(
      'simulate --games 9 --players 3 --deck 6-A --aces lose-to-two --json',
    );
    expect(Object.keys(JSON.parse(printed).results)).toEqual(['p1', 'p2', 'p3', 'draw', 'endless']);
    expect(warned).toEqual(['--aces lose-to-two has no effect in a deck with no twos.']);
  });

  it('prints a summary with a histogram', async () => {
    const { printed } = await war('simulate --games 500 --deck 9-A');
    expect(printed[0]).toMatch(/^Deals 1 to 500, deck=9-A.*Player 2 wins.*median.*\n1–5 .*#+\n/s);
  });

  it('has no lengths when no game ends', async () => {
    const call = 'simulate --games 1 --pickup seat-order';
    expect(JSON.parse((await war(`${call} --json`)).printed)).toMatchObject({
      turns: null,
      wars: null,
    });
    expect((await war(call)).printed[0]).toMatch(/Endless +1 +100.00%$/);
  });

  it.each([
    ['', '--games'],
    ['--games 0', '--games must be'],
    ['--games 100000001', '--games must be'],
    ['--games 2 --from 4294967295', 'past the last deal'],
    ['--games 2 --threads 0', '--threads must be'],
  ])('refuses "%s"', async (flags, cause) => {
    expect(await war(`simulate ${flags}`)).toMatchObject({
      printed: [],
      refused: [expect.stringContaining(cause)],
    });
  });
});
