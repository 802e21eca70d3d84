import fc from 'fast-check';
import { readLink } from './variants.ts';

export const rulesOf = (name) => readLink(`#facts=${name}`).value.rules;

const between = (least, most) => (n) => Number.isInteger(n) && n >= least && n <= most;
const digit = between(0, 10);
const integer = (n) => between(-10, 10)(n) && n !== 0;

function table(verb, tables, most) {
  const by = between(1, most);
  const times = (x, y) => (tables.includes(x) && by(y)) || (tables.includes(y) && by(x));
  return [
    `${verb}-${tables.join()}${most === 12 ? '-to-12' : ''}`,
    verb === 'times' ? times : (x, y) => tables.includes(y) && by(x / y),
  ];
}

const FIXED = [
  ...[5, 10, 20, 100].map((most) => [`compare-${most}`, (x, y) => between(0, most)(x) && y === 0]),
  ...[5, 10, 20].flatMap((most) => [
    [`add-${most}`, (x, y) => digit(x) && digit(y) && x + y <= most],
    [`subtract-${most}`, (x, y) => digit(x - y) && digit(y) && x <= most],
  ]),
  ['doubles', (x, y) => x === y && between(1, 10)(x)],
  ['compare-integers', (x, y) => integer(x) && y === 0],
  ...['add', 'subtract', 'times'].map((verb) => [
    `${verb}-integers`,
    (x, y) => integer(x) && integer(y),
  ]),
];

/** A set's name, and its definition as a test of two cards. That owes nothing to the source. */
export const anySet = fc.oneof(
  fc.constantFrom(...FIXED),
  fc
    .tuple(
      fc.constantFrom('times', 'divide'),
      fc.subarray([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], { minLength: 1 }),
      fc.constantFrom(10, 12),
    )
    .map((how) => table(...how)),
);
