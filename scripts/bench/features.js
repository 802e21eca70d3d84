// Times each feature as a player reaches it: on a first visit, at a phone's size.
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { PHONE, slowDown, SLOWDOWN } from './chromium.js';
import { timePress } from './press.js';
import { median, milliseconds, percentile, report } from './report.js';

const VISITS = 5;

/** Deal 1 does not end under this rule, so it lasts exactly as long as its limit. */
const lasting = (turns) => `#deal=1&pickup=seat-order&turn-limit=${turns}`;

/** Each is a link, and the buttons to press in turn. With a selector, a press is timed until that is painted. */
const JOURNEYS = {
  'A game': [
    '#deal=12345',
    ['Deal', '.table'],
    ['Menu', 'dialog[open]'],
    ['Settings', 'dialog select, dialog fieldset'],
    ['Close'],
    ['Menu'],
    ['How it works', '.chart'],
  ],
  'A war': ['#p1=7,2,3,4,K,9&p2=7,5,6,8,Q,3', ['Deal'], ['Flip both'], ['Flip both', '.table']],
  ...Object.fromEntries(
    [1000, 100_000].map((turns) => [
      `${turns} turns`,
      [lasting(turns), ['Deal'], ['Menu'], ['Skip to end', '.end'], ['Menu'], ['History', '.log']],
    ]),
  ),
  Tactics: [
    '#deal=5&choose=3&jokers=2&rival=clever',
    ['Deal', '.table'],
    playOut,
    ['Review', '.review section, .review h3'],
  ],
  Sheets: [
    '',
    ['House rules', 'dialog[open]'],
    ['Close'],
    ['Teachers', 'dialog fieldset'],
    ['Close'],
    ...Object.entries({
      'How to play': '.help',
      Records: 'dialog[open]',
      'Export or import': '.success',
      Progress: '.how-to-begin',
      Lab: '.lab',
    }).flatMap((timed) => [['Menu'], timed, ['Close']]),
  ],
};

async function playOut(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  while (!(await page.locator('.end').isVisible())) {
    for (const key of ['1', 'a']) await page.keyboard.press(key);
    await page.waitForTimeout(200);
  }
  await page.emulateMedia({ reducedMotion: null });
}

function watchFirstScreen() {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector('form')) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.firstScreen = performance.now())));
  });
  watcher.observe(document, { childList: true, subtree: true });
}

async function visit(browser, [link, ...steps]) {
  const page = await browser.newPage({ viewport: PHONE });
  await slowDown(page);
  await page.addInitScript(watchFirstScreen);
  await page.goto(pathToFileURL('dist/war.html').href + link);
  await page.waitForTimeout(2000);
  const times = { 'first screen': await page.evaluate(() => window.firstScreen) };
  for (const step of steps) {
    if (typeof step === 'function') await step(page);
    else if (step[1]) times[step[0]] = await timePress(page, ...step);
    else await timePress(page, step[0], 'main');
    await page.waitForTimeout(1500);
  }
  await page.close();
  return times;
}

export async function benchFeatures(browser) {
  console.log(`\nFeatures, slowed ${SLOWDOWN}×: the median of ${VISITS} first visits`);
  for (const [name, journey] of Object.entries(JOURNEYS)) {
    const visits = [];
    while (visits.length < VISITS) visits.push(await visit(browser, journey));
    const medianOf = (step) =>
      Math.round(
        percentile(
          visits.map((times) => times[step]),
          50,
        ),
      );
    report(
      name,
      Object.keys(visits[0])
        .map((step) => `${step} ${medianOf(step)} ms`)
        .join(', '),
    );
  }

  console.log('\nThe command line, not slowed: the median of 21 runs');
  for (const command of [
    '--eval 0',
    'dist/cli/war.js --version',
    'dist/cli/war.js play --deal 12345',
  ]) {
    const run = () => execFileSync(process.execPath, command.split(' '));
    report(command, `${await median(21, () => milliseconds(run))} ms`);
  }
}
