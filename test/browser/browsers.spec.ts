// What a browser, or its owner's settings, may do to the page.
import { address, expect, SIZES, test } from './fixtures.ts';

/** Whether hiding something changes how the part of the page that it is in looks. */
async function isPainted(thing, part) {
  const before = await part.screenshot();
  await thing.evaluate((element) => (element.style.opacity = '0'));
  return !before.equals(await part.screenshot());
}

test('a translator is told to leave the game alone, so its counts go on @more', async ({
  war,
  page,
}) => {
  await war.deal('#p1=K,3&p2=2,4');
  await page.evaluate(() => {
    for (const element of document.body.querySelectorAll(':not(script, svg *)'))
      for (const node of element.translate ? element.childNodes : [])
        if (node instanceof Text)
          node.replaceWith(
            Object.assign(document.createElement('font'), { textContent: node.data }),
          );
  });
  await war.flip();
  await expect(page.locator('.pile .held')).toHaveText(['3', '1']);
  await expect(war.status).toContainText('Ada takes');
  await expect(page.locator('meta[name=google]')).toHaveAttribute('content', 'notranslate');
});

test.describe('with no script @chromium @more', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says what to do on an iPhone, and elsewhere', async ({ page }) => {
    await page.goto(address('dist/war.html'));
    expect(await page.locator('body').innerText()).toMatch(/iPhone.*web address.*JavaScript on/s);
  });
});

for (const colorScheme of ['light', 'dark']) {
  test.describe(`with ${colorScheme} forced colours @chromium @more`, () => {
    test.use({ forcedColors: 'active', colorScheme });

    test('whatever is chosen has a heavier edge than the rest', async ({ war, page }) => {
      const edges = (selector) =>
        page
          .locator(selector)
          .evaluateAll((all) =>
            all.map((each) => parseFloat(getComputedStyle(each).borderLeftWidth)),
          );
      await war.open();
      await war.press('House rules');
      expect(await edges('[type=radio]:checked')).toEqual([4, 4, 4, 4, 4]);
      expect(Math.max(...(await edges('[type=radio]:not(:checked)')))).toBe(1);
      await war.deal('#deal=12345');
      await war.press('Odds');
      await war.press('Menu');
      expect(await edges('[aria-pressed=true]')).toContain(4);
      expect(Math.max(...(await edges('[aria-pressed=false]')))).toBe(1);
    });

    test("the lead bar, the timeline's thumb and the cards' backs are painted", async ({
      war,
      page,
    }) => {
      await war.deal('#deal=12345');
      await war.flip(3);
      await war.press('History');
      await war.paint();
      for (const selectors of [
        ['.lead .seat-0', '.lead'],
        ['.timeline input', '.timeline'],
        ['.timeline-key i.seat-0', '.timeline-key'],
      ])
        expect
          .soft(await isPainted(...selectors.map((each) => page.locator(each))), selectors[0])
          .toBe(true);
      await expect(page.locator('.pile .back').first()).toHaveCSS('background-image', /gradient/);
    });
  });
}

for (const size of [SIZES[0], SIZES[3]]) {
  test(`a notice is seen and heard over a sheet, ${size.width} px wide @chromium @more`, async ({
    war,
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.setViewportSize(size);
    await page.addInitScript(() => (indexedDB.open = null));
    await war.open();
    await war.stopClock();
    await war.press('Teachers');
    await war.press('Copy link');
    await expect(war.dialog.getByText('Link copied')).toBeInViewport({ ratio: 1 });
    await expect(war.alert).toBeInViewport({ ratio: 1 });

    // This tree, unlike the page's own markup, leaves out what a dialog has made inert.
    const devTools = await context.newCDPSession(page);
    const { nodes } = await devTools.send('Accessibility.getFullAXTree');
    const heard = nodes.map(({ name }) => name?.value).join('\n');
    expect(heard).toContain('Link copied');
    expect(heard).toContain('not being saved');
  });
}
