// Measures a flip in Chromium, and what a long evening leaves in memory.
import { setTimeout as sleep } from 'node:timers/promises';
import { LAPTOP, openPage, PHONE, slowDown, SLOWDOWN } from './chromium.js';
import { percentile, report } from './report.js';

export async function benchPage(browser) {
  console.log(`\nThe page, in Chromium ${browser.version()} with the CPU slowed ${SLOWDOWN}×`);

  await flips(browser, 'phone', PHONE);
  await flips(browser, 'phone, odds on', PHONE, { buttons: ['Menu', 'Odds'] });
  await flips(browser, 'phone, 4 players', PHONE, { link: '#deal=4&players=4' });
  await flips(browser, 'laptop', LAPTOP);
  await flips(browser, 'laptop, not slowed', LAPTOP, { slowdown: 1 });

  await growth(browser);
}

async function deal(browser, viewport, link, { buttons = [], slowdown = SLOWDOWN } = {}) {
  const { page, press } = await openPage(browser, link, { viewport, before: watchClicks });
  for (const name of ['Deal', ...buttons]) await press(name);
  await sleep(2000);
  await page.evaluate(() => Object.assign(window, { painted: [], shown: [] }));
  await slowDown(page, slowdown);
  return page;
}

/**
 * Times each click twice: until the page has painted its next frame, and until that frame is on the
 * screen. The second is the browser's Event Timing, which rounds to 8 ms and leaves out under 16.
 */
function watchClicks() {
  Object.assign(window, { painted: [], shown: [] });
  const afterPaint = ({ timeStamp }) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      window.painted.push(Math.round(performance.now() - timeStamp));
      port1.close();
    };
    requestAnimationFrame(() => port2.postMessage(null));
  };
  addEventListener('click', afterPaint, true);
  new PerformanceObserver((list) => {
    const clicks = list.getEntries().filter(({ name }) => name === 'click');
    window.shown.push(...clicks.map(({ duration }) => duration));
  }).observe({ type: 'event', durationThreshold: 16 });
}

/** Clicks the buttons in turn, at a quick player's pace. */
async function timeClicks(page, buttons, clicks) {
  const boxes = await Promise.all(buttons.map((button) => button.boundingBox()));
  for (let click = 0; click < clicks; click++) {
    const { x, y, width, height } = boxes[click % boxes.length];
    await page.mouse.move(x + width / 2, y + height / 2);
    await sleep(100);
    await page.mouse.down();
    await sleep(80);
    await page.mouse.up();
    await sleep(220);
  }
  await sleep(1000);
  const [painted, slow] = await page.evaluate(() => [
    window.painted.splice(0),
    window.shown.splice(0),
  ]);
  const shown = [...slow, ...Array(clicks - slow.length).fill(16)];
  return (percent) =>
    `${percentile(painted, percent)} ms (on screen: ${percentile(shown, percent)})`;
}

async function flips(browser, label, viewport, { link = '#deal=1', ...how } = {}) {
  const page = await deal(browser, viewport, link, how);
  const within = await timeClicks(page, await page.locator('.pile').all(), 100);
  report(`Click to paint, ${label}`, `median ${within(50)}, 95% within ${within(95)}`);
  await page.close();
}

async function playGames(games) {
  const press = (name) =>
    [...document.querySelectorAll('button')]
      .find((button) => button.textContent.trim() === name)
      ?.click();
  for (let game = 0; game < games; game++) {
    for (let flip = 0; flip < 20; flip++) press('Flip both');
    press('Skip to end');
    press('Rematch');
    await new Promise(requestAnimationFrame);
  }
}

async function growth(browser) {
  const { page, press } = await openPage(browser, '', { before: () => {} });
  const devTools = await page.context().newCDPSession(page);
  await press('Deal');
  // The first games are left out, since the heap also holds code as it is compiled.
  for (const [games, label] of [
    [60, 'After 60 games'],
    [20, 'After 20 more'],
    [20, 'And 20 more'],
  ]) {
    await page.evaluate(playGames, games);
    await sleep(2000);
    await devTools.send('HeapProfiler.collectGarbage');
    const { nodes } = await devTools.send('Memory.getDOMCounters');
    const { usedSize } = await devTools.send('Runtime.getHeapUsage');
    report(label, `${nodes} nodes, ${(usedSize / 1e6).toFixed(2)} MB of heap`);
  }
  await page.close();
}
