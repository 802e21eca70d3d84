/** Clicks a button, and returns the milliseconds from then until something that matches `selector` has been painted. */
export async function timePress(page, name, selector) {
  await page.evaluate((selector) => {
    const time = async ({ timeStamp }) => {
      do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      while (!document.querySelector(selector));
      return performance.now() - timeStamp;
    };
    window.timed = new Promise((resolve) =>
      addEventListener('pointerup', (event) => resolve(time(event)), { once: true, capture: true }),
    );
  }, selector);
  const button = page.locator(`button:text-is("${name}"), button[aria-label^="${name}"]`).last();
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  return page.evaluate(() => window.timed);
}
