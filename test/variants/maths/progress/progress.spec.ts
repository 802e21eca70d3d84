import { describe, expect, it } from 'vitest';
import { fileWith, workOf } from '../../../support/answers.ts';
import { edited, openPage } from '../../../support/page.ts';
import { fakeBrowser } from '../../../support/storage.ts';

async function withWork(work, browser = fakeBrowser()) {
  const page = openPage('', await browser.open());
  await page.import([fileWith(work, page.exported())]);
  page.press('Menu', 'Progress');
  return page;
}
const CLASS = ['Zoe', 'émile', 'Ada', ' ADA '].map((name, day) =>
  workOf(
    name,
    [
      ['product', 7, 8, 54],
      ['product', 7, 2],
    ],
    new Date(2027, 0, 4 + day).getTime(),
  ),
);

describe('Progress', () => {
  it('says how to begin', async () => {
    expect((await withWork([])).text('.sheet-body')).toContain('No answers yet.');
  });

  it('lists only names, in order, and opens one child', async () => {
    const { names, press, text } = await withWork(CLASS);
    expect(names('.children li')).toEqual(['Ada', 'émile', 'Zoe']);
    press('Ada');
    expect(names('.last-games li')).toEqual([
      'Thu, Jan 7 Multiply 1 of 2',
      'Wed, Jan 6 Multiply 1 of 2',
    ]);
    expect(names('.to-practise li')).toEqual(['7 × 8']);
    expect(names('.fact-grid :is(.learning, .toPractise) .unseen')).toEqual([
      '2 × 7: Learning',
      '7 × 2: Learning',
      '7 × 8: To practise',
      '8 × 7: To practise',
    ]);
    expect(text()).not.toContain('Zoe');
  });

  it('forgets one child for good, after asking', async () => {
    const browser = fakeBrowser();
    const { names, press, saved, answersOf } = await withWork(CLASS, browser);
    press('Ada', 'Forget', 'Cancel');
    expect(answersOf('Ada')).toHaveLength(4);
    press('Forget', 'Forget');
    await saved();
    expect(names('.children li')).toEqual(['émile', 'Zoe']);
    expect((await withWork([], browser)).names('.children li')).toEqual(['émile', 'Zoe']);
  });

  it('says so until forgetting has been saved', async () => {
    const { fails, press, saved, text } = await withWork(CLASS);
    fails.write = 'QuotaExceededError';
    press('Ada', 'Forget', 'Forget');
    await edited({ saved });
    expect(text('.trouble [role=alert]')).toMatch(/not saved.*full/);
    fails.write = null;
    await saved();
    expect(text('.trouble [role=alert]')).toBe(undefined);
  });
});
