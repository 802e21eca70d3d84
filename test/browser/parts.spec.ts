// The parts that load after the first screen, from a host that is slow or has lost one.
import { expect, War } from './fixtures.ts';
import { holdBack, test } from './host.ts';

/** Takes a part off the host, and returns a function that puts it back. */
function lose({ files }, part) {
  const [name, file] = [...files].find(([name]) => name.startsWith(`parts/${part}`));
  files.delete(name);
  return () => files.set(name, file);
}

async function open(page, { address }, link = '') {
  await page.goto(address + link, { waitUntil: 'commit' });
  await page.waitForSelector('main');
  return new War(page);
}

test.describe('@chromium', () => {
  test.use({ serviceWorkers: 'block' });

  test('no card shows before its figure, and a flip meanwhile is not lost', async ({
    page,
    host,
  }) => {
    const send = holdBack(host, 'parts/courts');
    const war = await open(page, host, '#p1=K,2&p2=3,4');
    await war.deal(null);
    await war.flip();
    await expect(page.getByText('Loading…')).toBeVisible();
    await expect(war.faces).toHaveCount(0);
    send();
    await war.expectHeld(3, 1);
    await expect(war.faces.locator('image')).toHaveCount(1);
  });

  test('without the figures the game plays on, and they can be tried again @more', async ({
    page,
    host,
  }) => {
    const putBack = lose(host, 'courts');
    const war = await open(page, host, '#p1=K,2&p2=3,4');
    await war.deal(null);
    await war.flip();
    await expect(war.faces.locator('.numeral')).toHaveText('K');
    await expect(war.alert).toContainText('could not be loaded');
    putBack();
    await war.press('Try again');
    await expect(war.faces.locator('image')).toHaveCount(1);
    await expect(war.alert).toHaveCount(0);
  });

  test('a part that never arrives is given up on @more', async ({ page, host }) => {
    holdBack(host, 'parts/teachers');
    await page.clock.install();
    const war = await open(page, host);
    await war.press('Teachers');
    await page.clock.fastForward(11_000);
    await expect(war.dialog.getByRole('alert')).toContainText('could not be loaded');
  });

  test('a sheet that was opened early fills in @more', async ({ page, host }) => {
    const send = holdBack(host, 'parts/lab');
    const war = await open(page, host);
    await war.press('Lab');
    await expect(page.getByText('Loading…')).toBeVisible();
    send();
    await expect(war.status).toContainText('Played deals');
  });

  test('a sheet says that it could not be loaded, and can be tried again @more', async ({
    page,
    host,
  }) => {
    const putBack = lose(host, 'qr');
    const war = await open(page, host);
    await war.press('Teachers');
    await expect(war.alert).toContainText('could not be loaded');
    putBack();
    await war.press('Try again');
    await expect(war.button('Copy link')).toBeVisible();
  });

  test.describe('in French', () => {
    test.use({ locale: 'fr' });

    test('no English is drawn first', async ({ page, host }) => {
      const send = holdBack(host, 'parts/fr-');
      await page.addInitScript(() => {
        const watch = () =>
          (window.sawEnglish ||= /Deal/.test(document.getElementById('game')?.textContent));
        new MutationObserver(watch).observe(document, { childList: true, subtree: true });
      });
      const war = new War(page);
      await page.goto(host.address, { waitUntil: 'domcontentloaded' });
      await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
      await war.stored();
      send();
      await expect(war.button('Distribuer')).toBeVisible();
      expect(await page.evaluate(() => window.sawEnglish)).toBe(false);
    });

    test('English stands in until the French can be loaded @more', async ({ page, host }) => {
      const putBack = lose(host, 'fr-');
      const war = await open(page, host);
      await expect(war.button('Deal')).toBeVisible();
      putBack();
      await war.press('Try again');
      await expect(war.button('Distribuer')).toBeVisible();
    });
  });
});
