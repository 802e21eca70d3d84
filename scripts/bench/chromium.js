import { pathToFileURL } from 'node:url';

export const PHONE = { width: 375, height: 667 };
export const LAPTOP = { width: 1440, height: 900 };

/** Opens the built game at a link. `before` runs in the page ahead of the game. */
export async function openPage(browser, link, { viewport = LAPTOP, before }) {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(before);
  await page.goto(pathToFileURL('index.html').href + link);
  const press = async (name) => {
    // Any sooner, and it could be taken for the second half of a double click.
    await page.waitForTimeout(500);
    await page.getByRole('button', { name, exact: true }).click();
  };
  return { page, press };
}

/** This stands in for a cheap phone. */
export const SLOWDOWN = 4;

export async function slowDown(page, rate = SLOWDOWN) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate });
}
