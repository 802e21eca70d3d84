// Measures an import, a load, a flip, an export and Progress in Chromium, with more and more stored.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from '../browsers.js';
import { slowDown, SLOWDOWN } from './chromium.js';
import { classYear } from './class.js';
import { timePress } from './press.js';
import { median, milliseconds, report } from './report.js';

async function measure(page, file) {
  const press = (name) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');
  const exportAll = () =>
    Promise.all([page.waitForEvent('download', { timeout: 0 }), press('Export')]);
  const openTransfer = async () => [await press('Menu'), await press('Export or import')];

  await openTransfer();
  const importing = await milliseconds(async () => {
    await page.locator('dialog input').setInputFiles(file);
    await page.waitForFunction(
      () => document.querySelector('.success').textContent.includes('Imported'),
      null,
      { timeout: 0 },
    );
  });
  const exporting = await median(3, () => milliseconds(exportAll));
  await page.keyboard.press('Escape');
  const deal = await timePress(page, 'Deal', '.table');

  const load = await median(5, async () => {
    await page.reload();
    return (await page.waitForFunction(() => window.firstScreen)).jsonValue();
  });
  const flip = () => median(21, () => timePress(page, 'Flip both', '.table'));
  const whileLoading = await flip();
  // Export waits until the answers have all been read.
  await openTransfer();
  await exportAll();
  await page.keyboard.press('Escape');
  const loaded = await flip();

  const progress = [];
  for (let run = 0; run < 3; run++) {
    await press('Menu');
    // Any sooner, and it would be taken for the second half of a double click.
    await page.waitForTimeout(500);
    progress.push(Math.round(await timePress(page, 'Progress', '.cover')));
    await page.keyboard.press('Escape');
  }
  return (
    `import ${Math.round(importing)} ms, export ${exporting} ms, first screen ${load} ms, Deal ${Math.round(deal)} ms, ` +
    `a flip ${loaded} ms (${whileLoading} ms just after the load), Progress ${progress.join(', ')} ms`
  );
}

export async function benchStorage() {
  console.log(`\nStorage, in Chromium slowed ${SLOWDOWN}×`);
  for (const children of [0, 30, 300]) {
    // A profile on disk, since a private window keeps its database in memory.
    const folder = mkdtempSync(join(tmpdir(), 'war-bench-'));
    const file = join(folder, 'class.json');
    writeFileSync(file, classYear(children));
    const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
      executablePath: findChromium(),
      reducedMotion: 'reduce',
    });
    try {
      const page = await context.newPage();
      await slowDown(page);
      await page.addInitScript(() =>
        new MutationObserver(() => {
          if (document.querySelector('main')) window.firstScreen ??= performance.now();
        }).observe(document, { childList: true, subtree: true }),
      );
      await page.goto(`${pathToFileURL('index.html').href}#deal=1`);
      report(`${children} children, ${children * 2200} answers`, await measure(page, file));
    } finally {
      await context.close();
      rmSync(folder, { recursive: true });
    }
  }
}
