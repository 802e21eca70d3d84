import { device } from './devices.ts';
import { openPage } from './page.ts';

/** The page, opened from Records on Ada's own, after she has beaten Bo twice and lost to Cy. */
export async function adasPage() {
  const tab = await device();
  tab.play(['Ada', 'fox'], 'Bo');
  tab.play('Ada', 'Bo');
  tab.play('Cy', 'Ada');
  await tab.saved();
  const page = openPage('', await tab.browser.open());
  page.press('Menu', 'Records', 'Ada');
  const submit = () =>
    page.all('dialog form')[0].dispatchEvent(new Event('submit', { cancelable: true }));
  return {
    ...page,
    submit,
    here: () =>
      page
        .people()
        .map(({ name }) => name)
        .sort(),
  };
}
