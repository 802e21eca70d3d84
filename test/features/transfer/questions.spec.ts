import { describe, expect, it } from 'vitest';
import { device } from '../../support/devices.ts';
import { chooseFile, edited, openPage } from '../../support/page.ts';
import { fakeBrowser } from '../../support/storage.ts';

describe('the screen of questions', () => {
  async function tablets(...pairs) {
    const all = [];
    for (const pair of pairs) {
      all.push(await device());
      all.at(-1).practise(...pair);
    }
    const page = openPage('', await fakeBrowser().open());
    page.press('Menu', 'Export or import');
    const gather = () => chooseFile(page, ...all.map((tab) => tab.exported()));
    await gather();
    return {
      all,
      page,
      gather,
      here: () =>
        page
          .people()
          .map(({ name }) => name)
          .sort(),
    };
  }

  it("puts namesakes with different animals first, and needs no answer twice for next week's files", async () => {
    const { all, page, gather, here } = await tablets(
      ['Al', ['Sam', 'fox']],
      ['Al', ['Sam', 'owl']],
      ['Al', 'Bo'],
    );
    expect(page.names('.namesakes > *')).toEqual(['Sam 2', 'Al 2', 'Al 3']);
    expect(page.text('.namesakes > *')).toMatch(/Sam 1 game .* with Al ?Sam 2 1 game .* with Al 2/);
    page.press('Different players', 'All the same (2)');
    await edited(page);
    all[1].practise('Al', 'Sam');
    await gather();
    expect([here(), page.all('.namesakes'), page.answersOf('Al').length]).toEqual([
      ['Al', 'Bo', 'Sam', 'Sam 2'],
      [],
      8,
    ]);
  });

  it('offers a choice where several here share the name', async () => {
    const { page, here } = await tablets(['Sam', 'Al'], ['Sam', 'Bo'], ['Sam', 'Cy']);
    page.press('Different players', 'Same player as Sam 2');
    expect([here(), page.answersOf('Sam 2').length]).toEqual([
      ['Al', 'Bo', 'Cy', 'Sam', 'Sam 2'],
      4,
    ]);
  });
});
