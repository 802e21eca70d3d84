import { fileWith, workOf } from './answers.ts';
import { openPage } from './page.ts';
import { fakeBrowser } from './storage.ts';

const day = (number) => new Date(2027, 0, number, 9).getTime();
const quick = (set) => ({
  ...set,
  answers: set.answers.map((answer) => ({ ...answer, seconds: 2 })),
});

/** Zed is stuck on three facts and Mo on one of those. Abe knows one. Émile has only added. */
export const CLASS = [
  workOf('Émile', [['sum', 2, 3, 6]], day(3)),
  quick(workOf('Abe', [['product', 7, 8]], day(4))),
  quick(
    workOf(
      ' ABE',
      [
        ['product', 8, 7],
        ['product', 2, 2],
      ],
      day(5),
    ),
  ),
  workOf(
    'Mo',
    [
      ['product', 8, 7, 54],
      ['product', 7, 2],
    ],
    day(5),
  ),
  workOf(
    'Zed',
    [
      ['product', 7, 8, 54],
      ['product', 7, 8, 55],
      ['product', 6, 9, 1],
      ['product', 4, 8, 1],
    ],
    day(6),
  ),
];

/** The page, on Progress, with some games from `workOf`. */
export async function progressOf(sets, browser = fakeBrowser()) {
  const page = openPage('', await browser.open());
  page.device.address.plain = () => 'https://school.example/war/';
  await page.import([fileWith(sets, page.exported())]);
  page.press('Menu', 'Progress');
  return page;
}
