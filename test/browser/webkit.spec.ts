// The main paths in WebKit, the engine of every iPhone and iPad, checked by their pixels.
import { test as base } from '@playwright/test';
import { DOUBLE_WAR, expect, portableSpecs } from './fixtures.ts';
import { launchWebKit, shareOf } from './webkit-driver.ts';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this.
  webkit: async ({}, use, { outputDir }) => {
    const webkit = await launchWebKit(outputDir);
    await webkit.resize({ width: 1000, height: 600 });
    await use(webkit);
    await webkit.close();
  },
});

const isWhite = (colour) => colour.every((part) => part > 215);
const isGold = ([red, green, blue]) => red > 220 && green > 170 && green < 225 && blue < 140;

/** Waits until more than `share` of each box that the selector finds is of a colour. */
async function expectPainted(webkit, selector, colour, share, part = (box) => box) {
  await expect(async () => {
    const boxes = await webkit.boxes(selector);
    expect(boxes.length, selector).toBeGreaterThan(0);
    const picture = await webkit.screenshot();
    for (const box of boxes)
      expect(shareOf(picture, part(box), colour), selector).toBeGreaterThan(share);
  }).toPass({ timeout: 15_000 });
}

test('the start, a double war, a reload and the end are painted', async ({ webkit }) => {
  const topCards = '.laid:has(+ .spare)';
  await webkit.open(DOUBLE_WAR.replace('&', ',J&') + ',J');
  await expectPainted(webkit, '.title-picture .card:last-child', isWhite, 0.2);
  for (const name of ['Deal', 'Flip both', 'Flip both']) await webkit.press(name);
  await webkit.expectText('.war-banner', 'Double war!');
  await expectPainted(webkit, topCards, isWhite, 0.4);

  await webkit.open();
  await webkit.expectText('.war-banner', 'Double war!');
  await expectPainted(webkit, topCards, isWhite, 0.4);

  await webkit.press('Flip both');
  const ringUnder = ({ x, bottom, width }) => ({
    x: x + 20,
    y: bottom,
    width: width - 40,
    height: 2,
  });
  await expectPainted(webkit, '.won', isGold, 0.4, ringUnder);
  await expectPainted(webkit, '.won', isWhite, 0.3);

  await webkit.press('Skip to end');
  await webkit.expectText('main h2', 'Player 1 wins');
  await expectPainted(webkit, '.crown', isGold, 0.1);
});

test('History marks wars with dots, a dialog closes from outside, and the Lab runs', async ({
  webkit,
}) => {
  await webkit.open('#deal=12345');
  for (const name of ['Deal', 'Skip to end', 'History']) await webkit.press(name);
  await expectPainted(webkit, '.timeline', isGold, 0.001);
  const [timeline] = await webkit.boxes('.timeline');
  expect(shareOf(await webkit.screenshot(), timeline, isGold)).toBeLessThan(0.02);

  await webkit.press('Menu');
  await webkit.expectText('dialog[open] h2', 'Menu');
  await webkit.clickAt({ x: 5, y: 5 });
  await webkit.expectText('dialog[open] h2', /^$/);

  await webkit.press('Lab');
  await webkit.expectText('[role=status]', 'Played deals 1 to 100,000');
  await expectPainted(webkit, '.letter', isWhite, 0.02);
});

test('the single file runs its own parts, as its policy allows', async ({ webkit }) => {
  await webkit.open('', 'dist/war.html');
  await webkit.press('Lab');
  await webkit.expectText('[role=status]', 'Played deals 1 to 100,000');
});

test('the table gives way to the piles beside the chart', async ({ webkit }) => {
  await webkit.resize({ width: 1280, height: 720 });
  await webkit.open('#deal=1');
  await webkit.press('Deal');
  await webkit.press('How it works');
  await webkit.expectText('.options', /Show the piles/);
  const [whole] = await webkit.boxes('.felt');
  const toggle = () => webkit.run(() => document.querySelector('.options input').click());
  const bottom = async () => (await webkit.boxes('.felt'))[0].bottom;

  await toggle();
  await webkit.expectText('.queues', /Table/);
  const [piles] = await webkit.boxes('.queues');
  await expect.poll(bottom).toBeLessThan(piles.top);
  await toggle();
  await expect.poll(bottom).toBe(whole.bottom);
});

test('tests.html passes', async ({ webkit }) => {
  test.slow();
  // It is painted hundreds of times as it fills.
  await webkit.resize({ width: 500, height: 200 });
  await webkit.open('', 'tests.html');
  await webkit.expectText('.summary', /passed/, 600_000);
  expect(await webkit.text('.failures')).toBe('');
  expect(await webkit.text('.summary')).toBe(`${portableSpecs()} passed, 0 failed`);
});
