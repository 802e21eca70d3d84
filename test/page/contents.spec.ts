import { describe, expect, it } from 'vitest';
import { folderOf, inReadingOrder } from './contents.ts';

describe('the contents of this page', () => {
  it('go from the deck to the controller, and then folder by folder', () => {
    const names =
      'view/table/end app controller/play/moves rules/war rules/seats rules/turn rules/dealing rules/deck';
    const paths = names.split(' ').map((name) => `../${name}.spec.ts`);
    expect(
      inReadingOrder(paths)
        .join(' ')
        .replace(/\.\.\/|\.spec\.ts/g, ''),
    ).toBe(
      'rules/deck rules/dealing rules/turn rules/war controller/play/moves rules/seats app view/table/end',
    );
  });

  it.each([
    ['../view/table/end.spec.ts', 'view/'],
    ['./report.spec.ts', 'page/'],
    ['../app.spec.ts', 'the whole game'],
  ])('put %s under %s', (path, folder) => expect(folderOf(path)).toBe(folder));
});
