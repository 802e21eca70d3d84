import { DOUBLE_WAR, SIZES, test } from './fixtures.ts';

for (const size of [SIZES[0], SIZES[3]]) {
  test(`axe finds nothing at ${size.width}×${size.height}`, async ({ war, page }) => {
    await page.setViewportSize(size);
    await war.open('#deal=x');
    await war.expectAccessible();
    await war.deal(DOUBLE_WAR);
    for (let flip = 0; flip < 3; flip++) {
      await war.expectAccessible();
      await war.flip();
    }
    await war.expectAccessible();
  });
}
