import { cards, names, number } from '../../../messages/en.ts';
import { player, say } from '../../../messages/phrase.ts';
import type { Seat } from '../../../rules/seats.ts';

type Seats = readonly Seat[];

export const en = {
  algorithm: {
    title: 'How it works',
    heading: 'War: the algorithm',
    outline: 'Outline',
    flowchart: 'Flowchart',
    asChart: 'The algorithm as a chart',
    inWords: 'The algorithm in words',
    step: 'Step',
    finishDealing: 'Finish dealing',
    showPiles: 'Show the piles',
    piles: 'The piles',
    topFirst: 'top first',
    table: 'Table',
    pileOf: (name: string) => `${name}'s pile`,
    laidBy: (name: string) => `${name}'s cards on the table`,
    answers: { Yes: 'Yes', No: 'No' },
    keywords: {
      repeatUntil: 'Repeat until',
      if: 'If',
      otherwiseIf: 'Otherwise, if',
      otherwise: 'Otherwise',
    },
    opens: (condition: string) => `${condition}:`,
    differs: 'House rules change the dashed steps.',
    cannotFollow:
      'The chart is of the standard game for two. This game differs too much for it to follow.',
    noRepeats: 'Repeats are not looked for.',
    atTheForm: 'Type two names, then press Step or Deal.',
    stopped: 'The game was stopped early, which is not in the chart.',
    /** A label for the chart, with "|" between its lines, and a sentence or a condition for the outline. */
    steps: {
      start: {
        label: 'Start: a new deck',
        sentence: 'Start: two players are handed a new deck of 52 cards.',
      },
      names: { label: 'Ask both names', sentence: "Ask for both players' names." },
      shuffle: { label: 'Shuffle the deck', sentence: 'Shuffle the deck.' },
      deckEmpty: { label: 'Deck|empty?', sentence: 'the deck is empty' },
      deal: {
        label: 'Deal one card|to each player',
        sentence: "Deal the top card face down onto player 1's pile, and the next onto player 2's.",
      },
      gameOver: {
        label: 'A pile empty,|or endless?',
        sentence:
          'a pile is empty, or the game is endless (both piles have been in this order of ranks before, or 100,000 turns are played)',
      },
      flip: {
        label: 'Each player flips|their top card',
        sentence: 'Each player lays their top card face up on the table.',
      },
      warOver: {
        label: 'Cards differ, or|a pile empty?',
        sentence: 'the two newest cards differ in rank, or a pile is empty',
      },
      fourEach: {
        label: 'War! Both have|4 or more?',
        sentence: 'both players have four cards or more',
      },
      fullWar: {
        label: 'Full war: each lays|3 cards face down|and 1 face up',
        sentence: 'A full war: each lays three cards face down, then one face up.',
      },
      shortWar: {
        label: 'Short war: each|lays as many as|the smaller pile,|the last face up',
        sentence:
          'A short war: each lays as many cards as the smaller pile has, only the last face up.',
      },
      differ: {
        label: 'Do the two|cards differ?',
        sentence: 'the two newest cards differ in rank',
      },
      take: {
        label: 'The higher card|wins: the table|goes under|that pile',
        sentence:
          "The higher card wins (from the top: ace, king, queen, jack, 10 down to 2). Its player puts the table under their pile: their own cards first, then the other's, each in the order laid.",
      },
      oneHasCards: { label: 'Does one still|have cards?', sentence: 'one player still has cards' },
      forfeit: {
        label: 'That player|takes the|whole table',
        sentence: 'That player takes the table in the same way.',
      },
      bothHaveCards: {
        label: 'Do both still|have cards?',
        sentence: 'both players still have cards',
      },
      showEndless: { label: 'Show “It|never ends”', sentence: 'Show that this deal never ends.' },
      holdsAll: { label: 'Does one hold|every card?', sentence: 'one player holds every card' },
      showWinner: { label: 'Show the|winner', sentence: "Show that player's name as the winner." },
      showDraw: { label: 'Show|a draw', sentence: 'Show that it is a draw.' },
      end: { label: 'End', sentence: 'End.' },
    },
    visits: {
      decision: (values: string, question: string, yes: boolean) =>
        `${values}: ${question} ${yes ? 'Yes' : 'No'}`,
      start: (count: number) => `A deck of ${cards(count)}. Press Step, or just play.`,
      names: (seats: Seats) => say`The players are ${names(seats)}.`,
      shuffled: (deal: number) => `The deck is shuffled by deal number ${deal}.`,
      dealt: (count: number) => `Each player has ${cards(count)}.`,
      laidOut: 'The piles are laid out as they were set up.',
      inDeck: (count: number) => `${count} in the deck`,
      takes: (seat: Seat, count: number) => say`${player(seat)} takes ${cards(count)}.`,
      flip: (turn: number) => `Turn ${number(turn)}: each player flips a card.`,
      lays: (first: number, second: number) =>
        `${first === second ? `Each player lays ${cards(first)}` : `They lay ${first} and ${second}`}, the last face up.`,
      holding: (counts: string) => `Holding ${counts}`,
      samePiles: 'The same again',
      questions: {
        deckEmpty: 'is it empty?',
        gameOver: 'a pile empty, or endless?',
        warOver: 'different, or a pile empty?',
        fourEach: 'enough for a full war?',
        differ: 'different?',
        oneHasCards: 'one has cards?',
        bothHaveCards: 'both have cards?',
        holdsAll: 'one has them all?',
      },
      over: 'The game is over.',
    },
  },
};
