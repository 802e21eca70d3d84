import { list, number, plural } from '../../../messages/en.ts';
import { player, say } from '../../../messages/phrase.ts';
import type { HouseRules } from '../../../rules/house-rules.ts';
import type { Seat } from '../../../rules/seats.ts';

const side = (left: boolean): string => (left ? 'left' : 'right');

export const en = {
  practice: {
    title: 'Who wins?',
    asks: { nothing: 'Just watch', winner: 'Pick the winner', score: 'Answer your own' },
    question: (against: string) => `${against}. Press the card that wins, or War!`,
    questionOfPairs: (against: string) => `${against}. Press the cards that win, or War!`,
    pick: (cardNames: readonly string[]) => `${list(cardNames)} wins`,
    war: 'War!',
    // The opening changes, so that a screen reader speaks after every try.
    opening: (tries: number): string => (tries % 2 === 1 ? 'Good try!' : 'Look again.'),
    level: 'They are in the same place. What happens then?',
    order: (later: string, earlier: string, wins: HouseRules['wins']) =>
      `The ${later} comes after the ${earlier}. Which is ${wins === 'high' ? 'higher' : 'lower'}?`,
    among: (scores: readonly string[], wins: HouseRules['wins']) =>
      `Which is ${wins === 'high' ? 'high' : 'low'}${scores.length > 2 ? 'est' : 'er'} of ${list(scores)}, or is it a tie?`,
    ownQuestion: (seat: Seat, sum: string) => say`${player(seat)}, what is ${sum}?`,
    answer: (name: string) => `${name}'s answer`,
    tryAgain: (tries: number, seat: Seat) =>
      say`${tries % 2 === 1 ? 'Good try' : 'Look again'}, ${player(seat)}!`,
    check: 'Check',
    erase: 'Delete',
    typeANumber: 'Type a whole number, then press Check.',
    hints: {
      sum: (x: number, y: number) => `Start at ${x}, and count on ${y}.`,
      difference: (x: number, y: number) => `Start with ${x}, and take away ${y}. What is left?`,
      quotient: (x: number, y: number) => `Here is ${x} in groups of ${y}. Count the groups.`,
      product: (x: number, y: number) =>
        `Count ${plural(x, { one: '# row', other: '# rows' })} of ${y}.`,
    },
    /** Why a walk along the number line goes the way that it does. */
    whichWay: {
      sum: (y: string, left: boolean) => `To add ${y}, go ${side(left)}.`,
      difference: (y: string, left: boolean) => `To subtract ${y}, go ${side(left)}.`,
      product: (_: string, left: boolean) =>
        `The signs ${left ? 'differ' : 'match'}, so go ${side(left)}.`,
    },
    walk: (from: string, hops: number, size: number) =>
      `From ${from}, make ${plural(hops, { one: '# hop', other: '# hops' })} of ${size}.`,
    minus: 'Minus',
    right: 'Right',
    report: 'Well done',
    knew: 'You knew',
    workedAt: 'You worked hard at',
    toPractise: 'To practise:',
    readAloud: 'Read aloud',
    readAloudNote: 'The device speaks each question and verdict',
    /** Voices stumble over signs, and take "3/4" for a date. */
    aloud: (text: string) =>
      text
        .replaceAll(' + ', ' plus ')
        .replaceAll(' − ', ' minus ')
        .replaceAll(' × ', ' times ')
        .replaceAll(' ÷ ', ' divided by ')
        .replace(/\(?−(\d+)\)?/g, 'negative $1')
        .replace(/(?<=\d)\/(?=\d)/g, ' over '),
    rightFirstTime: 'Right first time',
    outOf: (some: number, all: number) => `${some} of ${all}`,
    gotRight: 'You were right about',
  },

  maths: {
    game: 'Maths game',
    practice: 'Practice',
    longer: 'Play longer',
    sets: {
      title: 'Facts',
      upTo: (most: number) => `Up to ${most}`,
      within: (most: number) => `Within ${most}`,
      doubles: 'Doubles',
      integers: 'Negative numbers',
      tables: 'Tables',
      toTwelve: 'Up to 12 times',
      ofTables: (tables: readonly number[]) =>
        `${tables.length === 1 ? 'Table' : 'Tables'} of ${list(tables.map(String))}`,
      andMore: (named: string, count: number) => `${named} and ${count} more`,
    },
    title: 'Maths',
    helpDeck: (each: number, title: string) =>
      `${title}: each player gets number cards for ${each} goes.`,
    helpScore: {
      one: 'Each player flips a card.',
      two: 'Each player flips two cards, and works out their answer.',
    },
  },

  progress: {
    title: 'Progress',
    none: 'No answers yet',
    about: 'First answers are kept on this device, and go nowhere else.',
    children: (count: number) => plural(count, { one: '# child', other: '# children' }),
    lastGames: 'Last games',
    toPractise: 'To practise',
    nothingToPractise: 'Nothing to practise.',
    known: 'Known',
    notAsked: 'Not asked yet',
    download: 'Download CSV',
    learning: 'Learning',
    howToBegin: [
      'On the start screen, choose Maths and the facts to practise.',
      'Each child types their name, and presses Deal.',
      'Come back here. If they played on other devices, export from each, and add the files.',
    ],
    loading: 'Reading the answers…',
    class: 'Class',
    child: 'Child',
    lastPlayed: 'Last played',
    notPlayed: 'Not yet',
    recent: 'Right lately',
    facts: 'Facts',
    mostMissed: 'Most missed',
    practise: 'Practise these',
    playHere: 'Play it here',
    addFiles: 'Add files',
    printAll: 'Print all',
    inShort: (known: number, learning: number, missed: number) =>
      `Knows ${plural(known, { one: '# fact', other: '# facts' })} by heart, is learning ${number(learning)}, and has ${number(missed)} to practise.`,
    meanings: {
      known: ': right and quick, on two different days',
      learning: ': right so far, but not yet by heart',
      toPractise: ': missed, and not right twice since',
      notAsked: ': has not come up in a game',
    },
    scanAtHome:
      'Scan this with a phone, and play a game of War with these facts. It is free, and needs no account.',
  },

  recordSheet: {
    name: 'Record sheet',
    title: 'War: record sheet',
    date: 'Date:',
    turn: 'Turn',
    war: 'war',
    comparison: 'Comparison',
    missed: 'A heavy box marks what was not right first time.',
    leftOut: (count: number) =>
      `Only ${count} comparisons fit. The misses are kept, and later turns are left out.`,
  },
};
