import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rankLetter, writeCard } from '../../src/formats/cards.ts';
import * as dealText from '../../src/formats/deal-text.ts';
import { decode } from '../../src/formats/decode.ts';
import { en } from '../../src/messages/en.ts';
import { cardName } from '../../src/messages/narration.ts';
import { forAll, nearly, pilesFrom, tieHeavyPiles, WHOLE_DECK } from '../support/arbitraries.ts';
import { ranks, rules } from '../support/cards.ts';
import { errorOf } from '../support/errors.ts';

const parseDealText = (text, changes) => dealText.parseDealText(text, rules(changes));
const parseDealFile = (bytes) => parseDealText(decode(bytes));

describe('deal text', () => {
  it.each([
    '7 T A / 2 Q',
    '7 10 14|2 12',
    '7h,ts,ad\r\n2c;qh\r\n',
    'H7\tS10\u00a0DA\r♣2\u3000♡Q',
    '7♥️ 10♠️ A♦️\u20282♣️ Q❤️',
    '["7", "10", "A"],\n[‘2’, “Q”]',
    '\ufeff# a note\n\n,,,\n7 T A\n/\n  # another\n2 Q\n',
    'Deal 7 for class\n7 T A\n2 Q',
    'Round 2\n7 T A / 2 Q',
    'Homework: week 3\nAda: 7 T A\nGrace: 2 Q',
    '７ Ｔ Ａ / ２ Ｑ',
    '甲：７　Ｔ　Ａ／乙：２　Ｑ',
    'North:\n7\nT A\n\nSouth:\n2\nQ',
    'North: 7\nT A\nSouth: 2\nQ',
    'Tuesday:\nNorth:\n7 T A\nSouth:\n2 Q',
    'Tuesday,,\n,Player 1,Player 2\n,7,2\n,T,Q\n,A,',
    'Tuesday\nPlayer 1;7;T;A\nPlayer 2;2;Q;',
    'Tuesday\n3\n7\nT\nA\n2\n2\nQ',
    "Tuesday\n{'north': [7, 10, 14], 'south': [2, 12]}",
    '{"p2":[2,12],"p1":[7,10,14]}',
    'Tuesday, room B\nAl,7,T,A\nBo,2,Q',
    'seven, Ten of Clubs, ace\n2 of hearts queen',
    'Tuesday, room B\n7TA\n2Q',
    'Group B\n7 T A\n2 Q',
    'Partie de cartes\n7 T A\n2 Q',
    '((7, 10, 14), (2, 12))',
    "Tuesday\n[('7', 'T',\n'A'),\n('2', 'Q')]",
    '{"north": (7, 10, 14), "south": (2, 12)}',
    '{"north (me)": [7, 10, 14], "south": [2, 12]}',
    'Kqj: 7 T As\nB: 2 Q',
  ])('reads %j', (text) => expect(ranks(parseDealText(text).value.piles)).toBe('7 T A / 2 Q'));

  it.each([
    ['Ada: 7\nGrace Hopper: 8', ['Ada', 'Grace Hopper']],
    ['7 / K:2', ['', 'K']],
    ['{\n"Ada": ["7"],\n"B: C": ["8"]\n}', ['Ada', 'B: C']],
    ['Ada:\n7\nGrace: 8', ['Ada', 'Grace']],
    ['A J: 7\nA／B: 8', ['A J', 'A／B']],
    ['Jack,7\n"Hopper, Grace",8', ['Jack', 'Hopper, Grace']],
    ['Ada\tJack\n7\t8', ['Ada', 'Jack']],
    ['Kat,7\nTaj,8', ['Kat', 'Taj']],
    ['Jack,Kat\n7,8', ['Jack', 'Kat']],
    ['KIM;KAT\n7;8', ['KIM', 'KAT']],
    ['jo,7\ntj,8', ['jo', 'tj']],
    ['Reina,7\nLuz,8', ['Reina', 'Luz']],
    ['Ada B,Ada R\n7,8', ['Ada B', 'Ada R']],
    ['Ada♥,Pia\n7,8', ['Ada♥', 'Pia']],
    ['R: 7\nD: 8', ['R', 'D']],
  ])('finds the names in %j', (text, names) => {
    expect(parseDealText(text).value.names).toEqual(names);
  });

  it.each([
    ['', 'There are no piles'],
    ['\n7 2 3', 'Line 2: the text has 1 pile.'],
    ['7 8\n2\n3 4', 'Line 3: the text has 3 piles.'],
    ['7 / 2 / 3', 'Line 1: the text has 3 piles.'],
    ['Al: 9\nBo: 8\nCy: 6', '3 piles'],
    ['Al: queen\nBo: 8\nCy: 6', '3 piles'],
    ['Al,9\nBo,8\nCy,6', '3 piles'],
    ['Al,Bo,Cy\n9,8,6', '3 piles'],
    ['[[9],[8],[6]]', '3 piles'],
    ['Al: 9 / 4\nBo: 8', '3 piles'],
    ['Al: 9 J:4\nBo: 8', 'Line 1: "Al: 9 J" stands before a colon, as a name does, but it holds'],
    ['Al: 4\n9 J: 8', 'Line 2: "9 J" stands before a colon, as a name does, but it is all cards'],
    ['{"9 8": [4], "Bo": [3]}', 'it is all cards'],
    ['Al 9,4\nBo 8,3', 'Line 1: "Al" is not a card'],
    ['1,9,4\n1,8,3', 'write A for an ace'],
    ['Al:\n9\n38\nBo: 8', 'Line 3: "38" is not a card'],
    ['Al,Bo\n9,8\n6,4\n3,X', 'Line 4: "X" is not a card'],
    ['[\n[9,\nX],\n[8]\n]', 'Line 3: "X" is not a card'],
    ['Al,Bo\n9,about 8\n6,4\n3,2', 'Line 2: "about" is not a card'],
    ['[[9],4,[8]]', '1 pile'],
    ['1\n9H\n8S\n1\n6S', 'Line 3: "8S" should be the next pile\'s count'],
    ['7 2 /', "Line 1: player 2's pile is empty"],
    ['Ada:\nGrace: 2', "Line 1: player 1's pile is empty"],
    ['# note\n7 2\n3 1', 'Line 3: "1" is not a card; write A for an ace'],
    ['7 X\n2 3', 'Line 1: "X" is not a card'],
    [`7 / 2${' '.repeat(65_532)}`, 'over 64 KiB'],
    [`# ${'é'.repeat(33_000)}\n7 / 2`, 'over 64 KiB'],
  ])('refuses bad text %#', (text, cause) => expect(errorOf(parseDealText(text))).toContain(cause));

  it.each([
    ['V♣,7,8\nR♦,2,6', 1, 'V♣', 'J'],
    ['Ada,7,8\n♦R,2,6', 2, '♦R', 'K'],
    ['Ada,7,8\nR ♦,2,6', 2, 'R', 'K'],
    ['DH,7,8\nAda,2,6', 1, 'DH', 'Q'],
    ['Bube;7\nKönig;2', 1, 'Bube', 'J'],
    ['Sota,Rey\n7,8\n2,6\n3,4', 1, 'Sota', 'J'],
    ['Roi,Jack\n7,8\n2,6\n3,4', 1, 'Roi', 'K'],
    ['Zehn,7\nAcht,2', 1, 'Zehn', '10'],
    ['Dame de cœur,7\nAda,2', 1, 'Dame', 'Q'],
    ['Herz König,7\nAda,2', 1, 'König', 'K'],
    ['Pik-Ass,7\nAda,2', 1, 'Pik-Ass', 'A'],
    ['Comodín\n7 8\n2 6', 1, 'Comodín', 'Joker'],
    ['B D 5\n7 8\n2 6', 1, 'B', 'J'],
    ['Al: V R\nBo: 7\nCy: 2', 1, 'V', 'J'],
    ['Al,V,R\nBo,7,8\nCy,2,6', 1, 'V', 'J'],
    ['Al,Bo\n7,8\n2,reina\n3,4', 3, 'reina', 'Q'],
    ['7 8\n2 Valet X', 2, 'Valet', 'J'],
  ])('refuses the foreign card in %j, and says what to write', (text, line, card, letter) => {
    expect(errorOf(parseDealText(text))).toBe(
      `Line ${line}: "${card}" is not a card, since deal text is in English; write ${letter} for that rank.`,
    );
  });

  it.each([
    ['Ada,As\n7,8\n2,6\n3,4', '3 piles'],
    ['S♥,7\nAda,2', '"S♥" is not a card'],
    ['KQJ,7\nAKT,2', '"KQJ" is not a card'],
    ['As 7\n2 As', 'Line 2: "As" is the ace of spades, and appears twice; write A for an ace'],
  ])('takes no card in %j for a name or a twin', (text, cause) => {
    expect(errorOf(parseDealText(text))).toContain(cause);
  });

  it('says which line is a title, and warns if that line reads as cards', () => {
    expect(parseDealText('\nTuesday\n9\n8').value).toMatchObject({
      title: { text: 'Tuesday', where: 2 },
      warnings: [],
    });
    expect(parseDealText('queen jack\n9\n8').value.warnings.map(en.deal.warning)).toEqual([
      'Line 1 reads as cards, but as a title it is not played.',
    ]);
  });

  it.each([
    ['Al,Bo\n9,8\n6,4', '9 8 / 6 4', '9S 6S / 8S 4S'],
    ['Al,Bo\n9,8\n6,', '9 8 / 6', '9S 6S / 8S'],
    ['Al,Bo,Cy\n9,8,7\n6,4,3', '9 8 7 / 6 4 3', '9S 6S / 8S 4S / 7S 3S'],
    ['[[9],[8],\n[6]]', '9 8 / 6', '9S / 8S / 6S'],
    ['[[9,8],[6,\n4]]', '9 8 6 / 4', '9S 8S / 6S 4S'],
  ])('reads %j as rows, and warns that it is ambiguous', (text, read, other) => {
    const { piles, warnings } = parseDealText(text).value;
    expect([ranks(piles), warnings.map(en.deal.warning)]).toEqual([
      read,
      [expect.stringContaining(`lists (${other})`)],
    ]);
  });

  it.each([
    ['Al: 9\nBo: 8\nCy: Joker', '9 / 8 / *'],
    ['Tuesday\n9 / 8 / 7 6', '9 / 8 / 7 6'],
    ['Al,Bo,Cy\n9,8,7\n6,5,4\n3,2,K', '9 6 3 / 8 5 2 / 7 4 K'],
    ['[[9],[8],["joker","Joker"]]', '9 / 8 / * *'],
  ])('reads three piles from %j', (text, expected) => {
    expect(ranks(parseDealText(text, { players: 3 }).value.piles)).toBe(expected);
  });

  it.each([
    ['9 / 8', { players: 3 }, 'the text has 2 piles. Write 3'],
    ['1 / 8', { deck: 'A-9' }, 'while aces are high; write A for an ace, or make aces low'],
    ['Joker Joker / Joker', {}, 'is a third joker'],
    ['9 7 / 8', { score: 'sum' }, "player 2's pile has one card. A turn needs 2 cards."],
  ])('refuses %j under %j', (text, changes, cause) => {
    expect(errorOf(parseDealText(text, changes))).toContain(cause);
  });

  it('takes a 1 for the ace of the numbers deck', () => {
    const { value } = parseDealText('Al: 1\nBo: 2 1h', { deck: 'A-10', aces: 'low' });
    expect(ranks(value.piles)).toBe('A / 2 A');
  });

  it.each([' ', '"', '\u0323\u0301', ',', ': ', '\n'])('reads a long run of %j', (piece) => {
    const run = piece.repeat(60_000 / new TextEncoder().encode(piece).length);
    expect(ranks(parseDealText(`x${run}y: 9\nBo: 8`).value.piles)).toBe('9 / 8');
  });

  it('says how to write a joker', () => {
    expect(errorOf(parseDealText('Jo 4 / K 3'))).toContain('or Joker');
  });

  it('takes a text of exactly 64 KiB, and no more', () => {
    const file = (size) => new TextEncoder().encode('7 / 2'.padEnd(size));
    expect(parseDealFile(file(65_536)).ok).toBe(true);
    expect(errorOf(parseDealFile(file(65_537)))).toContain('over 64 KiB');
  });

  it('answers any text or bytes with piles or a one-line message', () => {
    const pieces = ['7', 'A', '1', 'h', '♠', ' ', '/', ':', '#', '\n', '"', 'x', '\u001b'];
    forAll(
      [nearly(pieces), fc.uint8Array()],
      (text, bytes) => {
        for (const parsed of [parseDealText(text), parseDealFile(bytes)]) {
          if (parsed.ok) expect(parsed.value.piles.every((pile) => pile.length > 0)).toBe(true);
          else expect(errorOf(parsed)).toMatch(/^\P{Cc}+$/u);
        }
      },
      2000,
    );
  });
});

const NAMES = ['Ada', 'Player 2'];
const short = (pile) => pile.map(writeCard);
const eachPile = (write) => (piles) =>
  piles.map((pile, seat) => write(pile, NAMES[seat])).join('\n');
const asColumns = (separator) => (piles) =>
  Array.from({ length: Math.max(...piles.map(({ length }) => length)) + 1 }, (_, row) =>
    piles.map((pile, seat) => (row === 0 ? NAMES[seat] : short(pile)[row - 1])).join(separator),
  ).join('\r\n');
const byName = (piles) => Object.fromEntries(piles.map((pile, seat) => [NAMES[seat], short(pile)]));

const LAYOUTS = {
  'our own': dealText.writeDealText,
  'one line': (piles) => piles.map(short).join(' | '),
  'named lines': eachPile((pile, name) => `${name}: ${short(pile).join(' ')}`),
  'named, full-width': eachPile((pile, name) => `${name}：${short(pile).join('　')}`),
  'named, a card a line': eachPile((pile, name) => [`${name}:`, ...short(pile)].join('\n')),
  'named rows': eachPile((pile, name) => [name, ...short(pile)].join(',')),
  'named columns': asColumns(','),
  'named columns, with tabs': asColumns('\t'),
  'named columns, with semicolons': asColumns(';'),
  'named lists': (piles) => JSON.stringify(byName(piles)),
  'named lists, indented': (piles) => JSON.stringify(byName(piles), null, 2),
  lists: (piles) => JSON.stringify(piles.map(short)),
  'lists, indented': (piles) => JSON.stringify(piles.map(short), null, 2),
  counted: eachPile((pile) => [pile.length, ...short(pile)].join('\n')),
  English: eachPile((pile) => pile.map((card) => cardName(card, rules())).join(', ')),
  packed: eachPile((pile) => pile.map(({ rank }) => rankLetter(rank).replace('10', 'T')).join('')),
};

describe('random deals read back', () => {
  const anyPiles = fc.oneof(tieHeavyPiles, pilesFrom(WHOLE_DECK));

  it.each(Object.keys(LAYOUTS))('from the layout: %s', (layout) => {
    forAll(
      [anyPiles, fc.constantFrom('', 'Week 3 homework\n')],
      (piles, title) => {
        const { value, problem } = parseDealText(title + LAYOUTS[layout](piles));
        expect(problem).toBeUndefined();
        const twoRows = !title && Math.max(...piles.map(({ length }) => length)) === 2;
        if (layout.includes('columns') && twoRows) return expect(value.warnings).toHaveLength(1);

        if (layout === 'packed') expect(ranks(value.piles)).toBe(ranks(piles));
        else expect(value.piles).toEqual(piles);
        expect(value).toMatchObject({
          names: layout.startsWith('named') ? NAMES : ['', ''],
          title: title ? { where: 1 } : null,
          warnings: [],
        });
      },
      100,
    );
  });
});
