// Every sentence that a player reads, in English. Each is whole, so that another language is just
// another file like this one, which `satisfies Messages`.
import type { Warning } from '../formats/deal-text.ts';
import type { Problem, Problems, Where } from '../formats/input-error.ts';
import { quote } from '../formats/printable.ts';
import { JACK, type Rank, type Suit } from '../rules/card.ts';
import type { ChosenRule, HouseRules, RuleName } from '../rules/house-rules.ts';
import type { NoEffectReason } from '../rules/ineffective-rules.ts';
import type { Seat } from '../rules/seats.ts';
import { capital, grammar, type AfterName } from './grammar.ts';
import { player, say, type Phrase } from './phrase.ts';

export type Messages = typeof en;
type Seats = readonly Seat[];
type ByValue<Rule extends ChosenRule> = Record<HouseRules[Rule], string>;

export const { number, ungrouped, percent, plural, list, names } = grammar('en-GB');
export const cards = (count: number): string => plural(count, { one: '# card', other: '# cards' });
export const turns = (count: number): string => plural(count, { one: '# turn', other: '# turns' });
export const games = (count: number): string => plural(count, { one: '# game', other: '# games' });
const rank = (value: Rank): string =>
  ['jack', 'queen', 'king', 'ace', 'joker'][value - JACK] ?? String(value);
export const an = (score: string): string =>
  `${/^(ace|8|1[18]$)/.test(score) ? 'an' : 'a'} ${score}`;
const verb = (seats: Seats, one: string, other: string): string =>
  plural(seats.length, { one, other });
const at = (where: Where): string => (typeof where === 'number' ? `Line ${where}` : where);
const howToWrite = (players: number): string => `Write ${players}, a line each or split by "/".`;

const SUITS = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };
export const STORAGE = {
  full: "this browser's storage is full",
  blocked: "this browser's storage is blocked",
  lost: "the connection to this browser's storage was lost",
  newer: 'what is stored here is from a newer version of War, and is left as it is',
};

export const en = {
  language: 'en',
  ungrouped,
  number,
  percent,
  list,
  cards,
  turns,
  games,
  war: 'War',
  player: (seat: Seat) => `Player ${seat + 1}`,
  computer: 'Computer',

  card: {
    rank,
    letter: (value: Rank) => ['J', 'Q', 'K', 'A', '★'][value - JACK] ?? String(value),
    name: (value: Rank, suit: Suit | null) =>
      capital(suit ? `${rank(value)} of ${SUITS[suit]}` : rank(value)),
    minus: (value: number) => `minus ${value}`,
  },

  /** What happens in a turn. A `score` is a rank's word, a number or a fraction. */
  turn: {
    against: (scores: readonly string[]) => capital(scores.join(' against ')),
    tieOfRanks: (count: number, value: Rank) =>
      `${['Two', 'Three', 'Four'][count - 2] ?? ''} ${rank(value)}s`,
    tieOfScores: (scores: readonly string[]) => `A tie at ${scores.join(' = ')}`,
    laying: (down: number, up: number) =>
      down === 0 ? `${up} face up` : `${down} face down and ${up} up`,
    allLay: (tie: string, laying: string) => say`${tie}. Each lays ${laying}.`,
    someLay: (tie: string, seats: Seats, laying: string) =>
      say`${tie}. ${names(seats)} each lay ${laying}.`,
    staysUp: (tie: string, short: Seat, other: Seat, laying: string) =>
      say`${tie}. ${player(short)} has no more, so that card stays up; ${player(other)} lays ${laying}.`,
    allLayFewer: (tie: string, short: Seat, held: number, laying: string) =>
      say`${tie}. ${player(short)} has only ${cards(held)}, so each lays ${laying}.`,
    oneLaysFewer: (tie: string, short: Seat, held: number, other: Seat, laying: string) =>
      say`${tie}. ${player(short)} has only ${cards(held)} to lay; ${player(other)} lays ${laying}.`,
    takes: (seat: Seat, count: number, inWar: boolean) =>
      say`${player(seat)} takes ${cards(count)}${inWar ? ' in the war' : ''}`,
    beats: (best: string, other: string | null, takes: Phrase) =>
      say`${capital(best)} ${other === null ? 'wins' : `beats ${other}`}: ${takes}.`,
    forfeits: (tie: string, seats: Seats, haveNone: boolean, takes: Phrase) =>
      say`${tie}, but ${names(seats)} ${verb(seats, 'has', 'have')} ${haveNone ? 'no card left' : 'too few cards'} for the war: ${takes}.`,
    cannotFight: (tie: string, seats: Seats) =>
      say`${tie}, but ${names(seats)} cannot lay a full war.`,
    nobodyFights: (tie: string, players: number, haveNone: boolean) =>
      say`${tie}, and ${players === 2 ? 'neither player' : 'nobody in it'} has ${haveNone ? 'a card left' : 'enough cards'} for the war.`,
    out: (seats: Seats) => say`${names(seats)} ${verb(seats, 'is', 'are')} out.`,
  },

  ending: {
    noWar: 'Those who tied had too few cards to fight their war.',
    wins: (seat: Seat) => say`${player(seat)} wins`,
    draw: "It's a draw",
    endless: 'This deal never ends',
    lead: (seat: Seat, counts: readonly number[]) =>
      say`${player(seat)} holds ${counts.length === 2 ? 'more' : 'the most'} cards, ${counts.join(' to ')}`,
    level: (seats: Seats, players: number, count: number) =>
      say`${players === 2 ? 'both' : names(seats)} hold ${cards(count)}`,
    hasAll: (seat: Seat) => say`${player(seat)} has every card.`,
    playedOut: (lead: Phrase) => say`No more turns can be played, and ${lead}.`,
    drawnTable: say`Nobody takes the table.`,
    tableLeft: (lead: Phrase) => say`Nobody takes the table, which ends the game, and ${lead}.`,
    turnLimit: (lead: Phrase) => say`That was the last turn, and ${lead}.`,
    stopped: (lead: Phrase) => say`You stopped here, and ${lead}.`,
    tooLong: (count: number) => say`Nobody has won in ${turns(count)}.`,
    repeat: (turn: number) =>
      say`The piles are just as they were ${turn === 0 ? 'at the start' : `after turn ${turn}`}, so the same turns would repeat for ever.`,
    leadOfMany: (seat: Seat, count: number, others: Seats, held: AfterName) =>
      say`${player(seat)} holds the most cards, ${count}, ahead of ${names(others, undefined, held)}`,
  },

  log: {
    standardRules: 'standard rules',
    givenPiles: 'Given piles',
    turn: (turn: number, rounds: readonly string[], outcome: Phrase) =>
      say`Turn ${turn}: ${rounds.join(', war, ')}. ${outcome}`,
    round: (plays: readonly string[]) => plays.join(' v '),
    reshuffled: (play: string) => `${play} (reshuffled)`,
    end: (headline: Phrase, turnCount: number, wars: number, why: Phrase) =>
      say`${headline}: ${turns(turnCount)}, ${plural(wars, { one: '# war', other: '# wars' })}. ${why}`,
  },

  table: {
    unused: (count: number) =>
      `${cards(count)} ${plural(count, { one: 'is', other: 'are' })} left out of this game.`,
    pile: (name: string, count: number) => `Flip for ${name}, ${cards(count)}`,
    wonPile: (name: string, count: number) => `${name} has won ${cards(count)}`,
    out: 'Out',
    leftOut: { 'not-tied': 'Not in this war', 'too-few': 'Too few cards to fight' },
    shuffles: 'Shuffling',
    warBanner: (wars: number) =>
      ['War!', 'Double war!', 'Triple war!'][wars - 1] ?? `War ×${wars}!`,
    atStake: (count: number) => `${cards(count)} at stake`,
    captured: (value: Rank) => `${capital(rank(value))} captured!`,
    firstFlip: (seats: Seats) =>
      seats.length > 2
        ? say`Everyone presses their own pile to flip.`
        : say`${names(seats)} each press their own pile to flip.`,
    firstFlipAlone: say`Press your pile to flip. The computer flips after you.`,
    computersOnly: say`Only computers are playing.`,
    shows: (seat: Seat, score: string) => say`${player(seat)} shows ${an(score)}.`,
    showsSum: (seat: Seat, sum: string) => say`${player(seat)} shows ${sum}.`,
    flipsNext: (seats: Seats) => say`${names(seats)} ${verb(seats, 'flips', 'flip')} next.`,
    turn: (turn: number, limit: number | 'none') =>
      `Turn ${number(turn)}${limit === 'none' ? '' : ` of ${number(limit)}`}`,
    houseRules: 'House rules',
    held: (counts: string) => `Cards held: ${counts}`,
    goOn: (button: string) => say`Only computers are left: press ${button} to go on.`,
    toGo: (count: number) => (count === 1 ? 'One last turn!' : `${turns(count)} to go!`),
    stoppedAfter: (turn: number) => `This game was stopped after turn ${number(turn)}.`,
  },

  controls: {
    flipAll: (players: number): string => (players === 2 ? 'Flip both' : 'Flip all'),
    undo: 'Undo',
    redo: 'Redo',
    autoplay: 'Autoplay',
    skip: 'Skip to end',
    stop: 'Stop here: most cards wins',
    stopLater: 'After the first turn',
    newGame: 'New game',
    copyLink: 'Copy link',
    sound: 'Sound',
    speeds: { 0.5: 'Slow', 1: 'Steady', 3: 'Fast', 10: 'Fastest' },
    speed: 'Speed:',
    waiting: 'Autoplay is waiting',
    playOn: 'Play on',
  },

  end: {
    rematch: 'Rematch',
    playOn: 'Shuffle and play on',
    soFar: 'Wins so far',
    shape: 'Who held how many cards, turn by turn',
    turns: (count: number) => plural(count, { one: 'Turn', other: 'Turns' }),
    wars: (count: number) => plural(count, { one: 'War', other: 'Wars' }),
    biggestHaul: 'Biggest haul',
    newRecord: 'New record!',
  },

  start: {
    tagline: ({ score, wins }: HouseRules) =>
      `Flip ${score === 'rank' ? 'a card' : 'two cards'} each. The ${wins === 'high' ? 'higher' : 'lower'} ${score === 'rank' ? 'one' : 'score'} wins.`,
    name: (seat: Seat) => `Player ${seat + 1} name`,
    isComputer: (seat: Seat) =>
      seat === 1 ? 'Play against the computer' : `Let the computer be player ${seat + 1}`,
    person: 'Person',
    addPlayer: 'Add player',
    removePlayer: (seat: Seat) => `Remove player ${seat + 1}`,
    ways: 'Way to play',
    tiles: {
      classic: 'Classic',
      quick: 'Quick',
    },
    minutes: (count: number) => `${count} min`,
    deal: 'Deal',
    badLink: (why: string) => `This link has a problem. ${why}`,
    clearLink: 'Drop this deal',
    continueGame: 'Continue game',
    whoAndWhere: (seats: Seats, turn: number) => say`${names(seats)}, turn ${number(turn)}`,
    about: {
      classic: 'Play until one of you has every card.',
      limit: (count: number) => `Whoever has most cards after ${turns(count)} wins.`,
      once: 'Go once through the cards. Whoever takes most wins.',
    },
    badDeal: (why: string) => `The deal under Teachers has a problem. ${why}`,
    regulars: 'Played here before',
    animalOf: (seat: Seat) => `Animal for player ${seat + 1}`,
    pickAnimal: 'Pick an animal',
    noAnimal: 'No animal',
    animals: {
      fox: 'Fox',
      owl: 'Owl',
      cat: 'Cat',
      dog: 'Dog',
      lion: 'Lion',
      tiger: 'Tiger',
      panda: 'Panda',
      frog: 'Frog',
      monkey: 'Monkey',
      rabbit: 'Rabbit',
      unicorn: 'Unicorn',
      penguin: 'Penguin',
    },
    rest: 'Other choices',
    leaveLesson: 'Leave this lesson',
    notKept: 'Answers are kept only for a player with a name.',
    addInitial: (name: string) =>
      `Two players are called ${name}. Add an initial to tell them apart.`,
  },

  deal: {
    numbered: (deal: number) => `Deal ${deal}`,
    playedOn: (deal: number) => `Deal ${deal}, played on`,
    setUp: 'Set-up deal',
    titleLine: (where: Where, text: string) => `${at(where)}, ${quote(text)}, is taken as a title.`,
    warning(warning: Warning): string {
      if (warning.code === 'title-is-cards')
        return `${at(warning.where)} reads as cards, but as a title it is not played.`;
      const readings = [
        `a row for each player (${warning.asRows})`,
        `columns or lists (${warning.asOther})`,
      ];
      const how = (warning.rowsWin ? readings : readings.reverse()).join(', not as ');
      return `The text is ambiguous. It is read as ${how}. To be sure, start each pile's row with a name and a colon.`;
    },
  },

  rules: {
    title: 'House rules',
    standard: 'standard',
    changed: (count: number) => `${count} changed`,
    setBy: (way: string) => `${way} sets these for its own game:`,
    backToStandard: 'Back to standard',
    groups: { cards: 'The cards', turn: 'A turn', war: 'A war', end: 'The end' },
    numberOfTurns: 'Number of turns',
    limitNote: 'Then whoever holds most cards wins',
    limitRange: (most: number) => `This must be a whole number from 1 to ${number(most)}.`,
    noLimit: 'No limit',
    change: (title: string, value: string) => `${title}: ${value.toLowerCase()}`,
    titles: {
      players: 'Players',
      deck: 'Deck',
      jokers: 'Jokers',
      aces: 'Aces',
      score: 'What is compared',
      wins: 'Winning card',
      'won-cards': 'Won cards',
      pickup: 'Picking up',
      'face-down': 'Face down in a war',
      'war-with': 'Who fights a war',
      'short-war': 'Too few cards for a war',
      'turn-limit': 'Turn limit',
    } satisfies Record<RuleName, string>,
    values: {
      players: { 2: 'Two', 3: 'Three', 4: 'Four' },
      deck: {
        '2-A': '2 to ace',
        '6-A': '6 to ace',
        '7-A': '7 to ace',
        '9-A': '9 to ace',
        '2-10': '2 to 10',
        'A-10': 'Ace to 10',
        'A-9': 'Ace to 9',
      },
      jokers: { 0: 'None', 2: 'Two' },
      aces: {
        high: 'High',
        low: 'Low',
        'lose-to-two': 'High, but below a two',
        'lose-to-lowest': 'High, but below the lowest',
      },
      score: {
        rank: 'One card each',
        sum: 'Two cards, added',
        difference: 'Two cards, subtracted',
        product: 'Two cards, multiplied',
        digits: 'Two cards, as tens and ones',
        fraction: 'Two cards, as a fraction',
      },
      wins: { high: 'The higher one', low: 'The lower one (Peace)' },
      'won-cards': {
        under: 'Go under your pile',
        shuffled: 'Are shuffled in later',
        kept: 'Are kept: once through',
      },
      pickup: {
        'winner-first': "Winner's cards first",
        'loser-first': "Winner's cards last",
        'seat-order': "Player 1's cards first",
        shuffled: 'Shuffled',
        'as-played': 'As they were played',
        'high-first': 'Highest first',
      },
      'face-down': { 0: 'No cards', 1: '1 card', 2: '2 cards', 3: '3 cards', 4: '4 cards' },
      'war-with': { all: 'Everyone', tied: 'Only those who tied' },
      'short-war': {
        match: 'All lay fewer',
        lose: 'You lose',
        'last-card': 'Your last card stays up',
        draw: 'The game is a draw',
      },
    } satisfies { [Rule in ChosenRule]: ByValue<Rule> },
    cautions: {
      unfair: 'This favours a seat, and many deals never end.',
      tableLeft: 'Now and then nobody can fight, and that ends the game.',
      draws: 'This ends many games in a draw.',
    },
    idle: (what: string, why: NoEffectReason) =>
      `${what} has no effect ${
        {
          'two-players': 'with two players',
          'two-cards-up': 'with two cards face up, where an ace is 1',
          'no-aces': 'in a deck with no aces',
          'no-twos': 'in a deck with no twos',
          'given-piles': 'on given piles',
          'never-replayed': 'where won cards are never played',
          'no-face-down': 'where no cards go face down',
          'over-sooner': 'where the cards run out sooner',
        }[why]
      }.`,
    thisChoice: 'This',
    more: 'More rules',
  },

  help: {
    title: 'How to play',
    houseRule: 'House rule',
    deck: (count: number, ranks: string) =>
      `A deck of ${cards(count)}, ${ranks.toLowerCase()}, is shuffled and shared.`,
    numbers: (highest: number) => `1 to ${highest}`,
    players: (count: number, each: number) =>
      `Each of the ${count} players gets ${cards(each)}. Whoever runs out is out.`,
    jokers: 'The two jokers are above every other card.',
    score: {
      rank: 'Each player flips their top card. Suits never count.',
      sum: 'Each player flips two cards, and adds them.',
      difference: 'Each player flips two cards, and takes the smaller from the larger.',
      product: 'Each player flips two cards, and multiplies them.',
      digits: 'Each player flips two cards: the first is tens, and the second ones.',
      fraction: 'Each player flips two cards, and puts the smaller over the larger.',
    } satisfies ByValue<'score'>,
    wins: { high: 'The highest takes the table.', low: 'The lowest takes the table.' },
    aces: {
      high: 'Aces are high, above the king.',
      low: 'Aces are low, below the two.',
      'lose-to-two': 'Aces are high, but low when a two is showing.',
      'lose-to-lowest': "Aces are high, but low when the deck's lowest card is showing.",
    } satisfies ByValue<'aces'>,
    aceIsOne: 'The ace is drawn as a 1, the lowest card.',
    values: 'An ace counts 1, a jack 11, a queen 12, a king 13 and a joker 14.',
    wonCards: {
      under: "Won cards go under the winner's pile.",
      shuffled: 'Won cards go on a won pile, which is shuffled and played when your pile runs out.',
      kept: 'Won cards go on a won pile, and are not played again.',
    } satisfies ByValue<'won-cards'>,
    pickup: {
      'winner-first': "The winner's own cards are picked up first.",
      'loser-first': "The winner's own cards are picked up last.",
      'seat-order': "Player 1's cards are picked up first.",
      shuffled: 'They are shuffled as they are picked up.',
      'as-played': 'They are picked up in the order that they were played.',
      'high-first': 'The highest are picked up first.',
    } satisfies ByValue<'pickup'>,
    war: (laying: string) =>
      `A tie means war! Each lays ${laying}, and the new cards decide who takes them all.`,
    warWith: {
      all: 'Everyone fights the war, not only those who tied.',
      tied: 'Only those who tied fight the war.',
    },
    shortWar: (rule: HouseRules['short-war'], full: number) =>
      `If a player has fewer than ${cards(full)} for a war, ${
        {
          match: 'all lay as many as that player has. A player who cannot lay at all is out.',
          lose: 'that player is out. If all are short, the largest pile wins.',
          'last-card': 'they lay all that they have, and that stays up until the war is over.',
          draw: 'the game ends as a draw.',
        }[rule]
      }`,
    end: (onceThrough: boolean, limit: number | 'none') =>
      `The winner is the player who ${onceThrough ? 'has won most when the cards run out' : 'gets every card'}${limit === 'none' ? '' : `, or holds most after ${turns(limit)}`}.`,
    keys: (keys: readonly string[]) =>
      `Press your own pile to flip. On a keyboard, ${list(keys)} press the piles, and Space flips for everyone.`,
    /** For a language whose speakers know a war with fewer cards face down than the standard. */
    smallerWar: null as { readonly text: string; readonly nextGame: string } | null,
  },

  menu: {
    title: 'Menu',
    language: 'Language',
    theme: 'Table',
    themes: { system: 'Follow the system', light: 'Light', dark: 'Dark' },
    speed: 'Autoplay speed',
    pauseForWars: 'Pause for wars',
    pauseForWarsNote: 'Autoplay leaves each war to you',
    faceToFace: 'Face to face',
    faceToFaceNote: 'Lay the screen flat, and each seat turns to its player',
    settings: 'Settings',
  },

  install: {
    title: 'Install',
    onApple:
      'In Safari, press Share, and then Add to Home Screen. Open War there once with a network, and from then on it needs none. The silent switch mutes its sounds.',
    saves:
      'The game on your home screen has saves of its own, and starts with none. To take yours along, use Export here and Import there. Both are in the Menu.',
  },

  loading: {
    wait: 'Loading…',
    failed: 'Part of the game could not be loaded. Check the network, or reload the page.',
    retry: 'Try again',
  },

  sheets: {
    close: (title: string) => `Close ${title}`,
    done: 'Done',
    print: 'Print',
    cancel: 'Cancel',
    dismiss: 'Dismiss',
    messages: 'Messages',
    leave: 'Leave this game?',
    leaveWhy: 'The game that you were playing is not finished, and will be lost.',
    startNew: 'Start new game',
    copyThis: 'Copy this',
    copyByHand: 'This browser will not let the page copy. Select the text, and copy it yourself.',
    linkCopied: 'Link copied',
  },

  history: {
    title: 'History',
    copy: 'Copy log',
    copied: 'Log copied',
    log: 'Log',
    earlier: 'Copy the log to see the earlier turns.',
    empty: 'No turn has been played yet.',
    timeline: 'Timeline',
    after: (turn: number, held: readonly string[]) => `After turn ${turn}: ${held.join(', ')}`,
    aWar: 'a war',
  },

  odds: {
    title: 'Odds',
    how: 'The odds know who holds which cards, but not their order, so they give nothing away.',
    chance: 'Chance to win',
    rough: 'Rough chance',
    working: (title: string) => `${title}: working it out`,
    nobody: (share: string) => `nobody ${share}`,
    failed: 'No odds in this browser',
    /** A browser gives its reason in English, so other languages leave it out, here and in the Lab. */
    failedWhy: (why: string) =>
      `The odds need web workers and WebAssembly, and this browser could not run them (${why}).`,
    chances: (title: string, chances: string) => `${title}: ${chances}`,
  },

  problems: {
    'not-a-card': ({ where, text }) =>
      `${at(where)}: ${quote(text)} is not a card; write 2–10, J, Q, K, A or Joker, with or without a suit.`,
    'one-for-ace': ({ where, text }) =>
      `${at(where)}: ${quote(text)} is not a card; write A for an ace.`,
    'one-for-high-ace': ({ where, text }) =>
      `${at(where)}: ${quote(text)} is not a card while aces are high; write A for an ace, or make aces low.`,
    'foreign-card': ({ where, text, letter }) =>
      `${at(where)}: ${quote(text)} is not a card, since deal text is in English; write ${letter} for that rank.`,
    'as-twice': ({ where, text }) =>
      `${at(where)}: ${quote(text)} is the ace of spades, and appears twice; write A for an ace.`,
    'card-twice': ({ where, text }) =>
      `${at(where)}: ${quote(text)} appears twice, and a deck has one of each card.`,
    'fifth-of-rank': (card) =>
      `${at(card.where)}: ${quote(card.text)} is a fifth ${rank(card.rank)}, and a deck has four of each rank.`,
    'third-joker': ({ where, text }) =>
      `${at(where)}: ${quote(text)} is a third joker, and a deck has two.`,
    'short-pile': ({ where, player, has, needs }) =>
      `${at(where)}: player ${player}'s pile ${has === 0 ? 'is empty' : 'has one card'}. A turn needs ${cards(needs)}.`,
    'no-piles': ({ players }) => `There are no piles. ${howToWrite(players)}`,
    'pile-count': ({ where, found, players }) =>
      `${at(where)}: the text has ${plural(found, { one: '# pile', other: '# piles' })}. ${howToWrite(players)}`,
    'cards-in-name': ({ where, text }) =>
      `${at(where)}: ${quote(text)} stands before a colon, as a name does, but it holds cards. Give each pile a line of its own, with one colon.`,
    'cards-as-name': ({ where, text }) =>
      `${at(where)}: ${quote(text)} stands before a colon, as a name does, but it is all cards. Put the name first, or leave the colon out.`,
    'not-a-count': ({ where, text }) =>
      `${at(where)}: ${quote(text)} should be the next pile's count.`,
    'short-count': ({ where, count, found }) =>
      `${at(where)}: the count is ${count}, but the text ends after ${cards(found)}.`,
    'deal-too-long': () => 'The text is over 64 KiB, which is far too long for a deal.',
    'empty-file': () => 'That file is empty, or cannot be read.',
    'pile-missing': ({ key }) => `${key} is missing, and each player needs a pile.`,
    'pile-extra': ({ key, players }) => `${key} is a pile too many for ${players} players.`,
    'not-a-set': ({ text }) =>
      `facts must be a set such as add-10, doubles or times-2,5,10, not ${quote(text)}.`,
    'not-with-facts': ({ key }) =>
      `${key} cannot go with facts, which bring their own cards and rules.`,
    'not-with-choose': ({ key }) =>
      `${key} does not fit choose=3: Tactics compares one card each, keeps won cards, and asks no questions.`,
    'empty-link': () => 'That link holds no deal and no rules.',
    'not-a-choice': ({ key, text, choices }) =>
      `${key} must be one of ${choices.join(', ')}, not ${quote(text)}.`,
    'not-a-number': ({ key, text, most }) =>
      `${key ?? 'This'} must be a whole number from 1 to ${number(most)}${text.trim() && `, not ${quote(text)}`}.`,
    'export-too-long': () => 'It is over 512 MB, which no export is.',
    'not-an-export': () => 'This is not a War export file.',
    'cut-short': () => 'It is damaged, or cut short.',
    'newer-version': () => 'It is from a newer version of War.',
    'bad-field': ({ field }) => `Its ${quote(field)} is missing or wrong.`,
    'wrong-cards': () => 'Its cards are not those of its deal number.',
    unreachable: () => 'It is at a place that its game never reaches.',
    'not-a-fact': ({ text }) =>
      `${quote(text)} is not a fact that can be listed. Write 3p4, 9m4, 7x8 or 56d7, with numbers as in the sets.`,
    'bad-list': ({ least, most }) =>
      `A list needs from ${least} to ${most} different facts, all of one operation.`,
    'rival-alone': () => 'rival needs choose=3, since only Tactics has rivals.',
  } as { [Code in keyof Problems]: (problem: Problem<Code>) => string },

  sums: {
    names: {
      sum: 'Add',
      difference: 'Subtract',
      product: 'Multiply',
      quotient: 'Divide',
      digits: 'Place value',
      fraction: 'Fractions',
    },
    signs: { sum: '+', difference: '−', product: '×', quotient: '÷' },
    digits: (x: number, y: number) =>
      `${plural(x, { one: '# ten', other: '# tens' })} ${plural(y, { one: '# one', other: '# ones' })}`,
  },

  results: {
    wins: (seat: Seat) => `Player ${seat + 1} wins`,
    draws: 'Draws',
    endless: 'Endless',
    over: (count: number) => `over ${count}`,
  },

  playerCard: {
    last: (day: string) => `last on ${day}`,
    partners: (partners: readonly string[]) => `with ${list(partners)}`,
  },

  lessonCode: {
    qr: 'QR code of the link',
    typed: 'Lesson code:',
    open: 'Open a lesson',
  },
};
