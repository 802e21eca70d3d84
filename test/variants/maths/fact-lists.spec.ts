import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { linkTo, writeLink } from '../../../src/controller/setup/link.ts';
import { writePile } from '../../../src/formats/piles.ts';
import { check } from '../../../src/storage/checks.ts';
import { GAME } from '../../../src/storage/current.ts';
import { saveMatch } from '../../../src/storage/saved-game.ts';
import { dealFacts } from '../../../src/variants/maths/dealing.ts';
import { canBeListed, lessonOf } from '../../../src/variants/maths/fact-lists.ts';
import { factsIn } from '../../../src/variants/maths/fact-sets.ts';
import { readSet, writeSet } from '../../../src/variants/maths/set-names.ts';
import { picture } from '../../../src/variants/maths/view/pictures.ts';
import { forAll } from '../../support/arbitraries.ts';
import { draw } from '../../support/dom.ts';
import { inputErrorOf } from '../../support/errors.ts';
import { anySet, rulesOf } from '../../support/fact-sets.ts';
import { match } from '../../support/match.ts';
import { readLink, readMatch } from '../../support/variants.ts';

describe('a list of facts', () => {
  it.each(['7x8,6x9', '3p4,0p5,0p0', '9m4,5m-3,-2m7', '56d7,144d12'])(
    '%s goes through a link and a save unchanged',
    (list) => {
      const link = `#deal=3&facts=${list}`;
      const dealt = match(3, [], {}, { ...readLink(link).value, ask: 'score' });
      expect(writeLink(linkTo(readMatch(check(GAME, saveMatch(dealt)))))).toBe(link);
    },
  );

  it('is read whatever the case or spacing, with each fact once', () => {
    expect(writeSet(readSet(' 7 X 8, 6x9,8x7'))).toBe('7x8,6x9');
  });

  it.each([
    ['7x8', 'from 2 to 30 different facts'],
    ['7x8,8x7', 'from 2 to 30 different facts'],
    ['7x8,3p4', 'of one operation'],
    [
      factsIn(readSet('times-6,7,8,9'))
        .map(({ x, y }) => `${x}x${y}`)
        .join(),
      'from 2 to 30',
    ],
    ['7x8,6x', '"6x" is not a fact'],
    ['7x8,20x20', '"20x20" is not a fact'],
    ['8d2,7d2', '"7d2" is not a fact'],
    ['8d2,8d0', '"8d0" is not a fact'],
  ])('%s is refused', (list, cause) => expect(inputErrorOf(() => readSet(list))).toContain(cause));

  it('repeats to fill the game, zeros and all, as documented', () => {
    const [pile] = dealFacts({ set: readSet('3p4,0p5,0p0'), each: 5 }, 1, [new Map(), new Map()]);
    expect(writePile(pile)).toBe('0 0 3 4 5 0 0 0 3 4');
  });

  it('can hold every fact of every set, and has a hint for each beside negative numbers', () => {
    forAll(
      [anySet],
      ([name]) => {
        const facts = factsIn(readSet(name));
        if (!name.startsWith('compare'))
          expect(facts.filter((fact) => !canBeListed(fact))).toEqual([]);
      },
      60,
    );
    const rules = rulesOf('3p0,-2p5');
    for (const numbers of [
      [3, 0],
      [-2, 5],
    ])
      expect(
        draw(
          picture(
            numbers.map((number) => ({ number })),
            rules,
          ),
        ).root.innerHTML,
      ).not.toMatch(/NaN|Infinity/);
  });
});

describe('a lesson of missed facts', () => {
  const lesson = (operation, ...pairs) =>
    writeSet(lessonOf(pairs.map(([x, y]) => ({ operation, x, y }))));

  it('is filled up to six with their neighbours', () => {
    expect([lesson('product', [7, 8]), lesson('quotient', [56, 7])]).toEqual([
      '7x8,6x8,8x8,7x7,7x9,5x8',
      '56d7,49d7,63d7,48d6,64d8,42d7',
    ]);
  });

  it('is one that a link can hold, whatever was missed', () => {
    forAll(
      [
        anySet.filter(([name]) => !name.startsWith('compare')),
        fc.nat(400),
        fc.integer({ min: 1, max: 40 }),
      ],
      ([name], from, count) => {
        const all = factsIn(readSet(name));
        const missed = all.slice(from % all.length).slice(0, count);
        const { list } = readSet(writeSet(lessonOf(missed)));
        expect([list[0], list.length >= 6 && list.length <= 11]).toEqual([missed[0], true]);
      },
    );
  });
});
