import { otherSpecs } from './copies.ts';
import { expect, test } from './fixtures.ts';
import { playAtRandom, pressAndRead } from './random/play.ts';

test('through 100 random actions, the built page shows what the rules say @chromium', async ({
  war,
  page,
}) => {
  await war.stopClock();
  const inBrowser = {
    async deal(link) {
      await war.deal(link);
      if (await war.dialog.isVisible()) await war.press('Start new game');
    },
    pressAndRead: (buttons) => page.evaluate(pressAndRead, buttons),
    pass: (milliseconds) => page.clock.runFor(milliseconds),
    reload: () => war.reload(),
  };
  await playAtRandom({ players: 3, games: 2 }, inBrowser, expect);
});

test('so does the page on fakes, through 1,000 each by two, three and four @chromium @more', async ({
  war,
  page,
}) => {
  await war.open('', await otherSpecs('test/browser/random/main.ts'));
  await expect(page.locator('.summary')).toHaveText(/passed/, { timeout: 240_000 });
  expect(await page.locator('.failed').allTextContents()).toEqual([]);
  await expect(page.locator('.summary')).toHaveText('3 passed, 0 failed');
});
