import { DOUBLE_WAR, ENDLESS, expect, SIZES, test } from './fixtures.ts';

/** Each goes through some screens, and calls `check` on every one. */
const TOURS = {
  async 'the form and the table'(war, check) {
    await war.open('#deal=x');
    await war.openOptions('House rules', 'Set up a deal');
    await war.press('A war');
    await check();
    await war.field('Deal text').fill('x');
    await war.field('Face to face').check();
    await check();
    await war.deal(DOUBLE_WAR);
    await war.press('Odds');
    for (let flip = 0; flip < 3; flip++) {
      await check();
      await war.flip();
    }
    await check();
    await war.deal(ENDLESS);
    await war.press('Skip to end');
    await check();
  },

  async 'the dialogs'(war, check) {
    await war.page.addInitScript(() => {
      if (location.protocol === 'file:') localStorage.setItem('war:settings', '?');
      Object.defineProperty(navigator, 'clipboard', {});
    });
    await war.deal('#deal=12345');
    await check();
    for (const name of ['Dismiss', 'Skip to end', 'Undo']) await war.press(name);
    for (const names of [
      ['Menu'],
      ['How to play'],
      ['Records'],
      ['Records', 'Clear records'],
      ['Export or import'],
      ['Copy link'],
      ['New game', 'Deal'],
    ]) {
      for (const name of names) await war.press(name);
      await expect(war.dialog).toBeVisible();
      await check();
      await war.page.keyboard.press('Escape');
    }
  },

  async 'the panels, Who wins? and the Lab'(war, check) {
    await war.open('#deal=3');
    await war.press('How it works');
    await check();
    await war.openOptions();
    await war.field('Who wins?').check();
    await war.deal(null);
    await war.flip();
    await war.press('War!');
    await check();
    await war.press('Skip to end');
    if (await war.button('Outline').isVisible()) await war.press('Outline');
    await check();
    await war.press('History');
    await check();
    await war.press('Lab');
    await war.field('Number of games').fill('1000');
    await war.press('Does pick-up order matter?');
    await expect(war.status).toContainText('Played');
    await war.page.getByText('As a table').first().click();
    await check();
  },
};

for (const [name, tour] of Object.entries(TOURS)) {
  for (const theme of ['Light', 'Dark']) {
    for (const size of [SIZES[0], SIZES[3]]) {
      const only = size === SIZES[3] && theme === 'Light' ? '' : '@chromium';
      test(`axe finds nothing in ${name}: ${theme}, ${size.width} px ${only}`, async ({
        war,
        page,
      }) => {
        await page.setViewportSize(size);
        await page.emulateMedia(theme === 'Dark' ? { colorScheme: 'dark' } : {});
        await tour(war, () => war.expectAccessible());
      });
    }
  }
}
