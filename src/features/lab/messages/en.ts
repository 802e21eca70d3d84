import { games, number, plural } from '../../../messages/en.ts';

const deals = (first: number, last: number): string =>
  first === last ? `deal ${number(first)}` : `deals ${number(first)} to ${number(last)}`;

export const en = {
  lab: {
    title: 'Lab',
    questions: {
      pickup: ['Does pick-up order matter?', 'Look at who wins, and at how many games never end.'],
      aces: [
        'How much is an ace worth?',
        'Look at the wins by aces dealt. In B, a two beats an ace.',
      ],
      smallWars: [
        'Do smaller wars make longer games?',
        'Look at the median, and at the long tail of each chart.',
      ],
      smallDeck: [
        'How quick is a small deck?',
        'B has about two thirds of the cards. Does it take two thirds of the turns?',
      ],
      jokers: [
        'Do jokers make it longer?',
        'Look at the means, and at whether their intervals overlap.',
      ],
      seats: [
        'Is every seat fair with four?',
        'A fair seat wins a quarter of the games that somebody wins.',
      ],
    },
    compare: 'Compare two rule sets',
    rules: (letter: string) => `Rules ${letter}`,
    standardRules: 'Standard rules',
    numberOfGames: 'Number of games',
    run: 'Run',
    download: 'Download CSV',
    played: 'Games played',
    ready: 'Pick a question, or choose your own rules and press Run.',
    running: (first: number, last: number) => `Playing ${deals(first, last)}…`,
    done: (first: number, last: number) => `Played ${deals(first, last)}.`,
    firstDeal: 'First deal',
    newSample: 'New sample',
    repeat: 'Repeat this sample',
    downloadGames: 'Download every game',
    listing: 'Writing the file…',
    tooMany: (most: number) => `Only for up to ${games(most)}`,
    notDone: 'Only for a finished run',
    noDealsLeft: 'There are too few deals after this first one',
    meansTitle: 'Mean turns: a dot for each sample',
    samples: (count: number, size: number) =>
      `${plural(count, { one: '# sample', other: '# samples' })} of ${games(size)}`,
    fromDeal: (deal: number) => `from deal ${number(deal)}`,
    downloadMeans: 'Download the means',
    badNumber: 'Check the number of games and the first deal',
    meansFrom: (range: readonly string[]) => `means from ${range.join(' to ')}`,
    sd: 'Standard deviation',
    cancelled: (count: number) => `Cancelled after ${games(count)}.`,
    failed: (why: string) =>
      `The Lab needs web workers and WebAssembly, and this browser could not run them (${why}). The game itself still plays.`,
    results: 'Results',
    games: 'Games',
    meanTurns: 'Mean turns',
    medianTurns: 'Median turns',
    p90: '90th percentile',
    warsAGame: 'Wars a game',
    intervals:
      'Each share, and the mean, comes with its 95% interval. Turns and wars are over the games that end.',
    playShortest: 'Play the shortest',
    playLongest: 'Play the longest',
    playEndless: 'Play an endless one',
    chart: (title: string) => `${title}: a bar chart, with a table below`,
    asTable: 'As a table',
    noLengths: 'No game has ended, so there are no lengths to chart.',
    lengths: {
      title: 'How long games last',
      xLabel: 'Turns (last bar: all longer games)',
      yLabel: 'Games that end',
    },
    median: (count: number) => `median ${number(count, 1)}`,
    mean: (count: number) => `mean ${number(count)}`,
    within: (count: number) => `90% within ${number(count)}`,
    noAces: 'This deck has no aces.',
    aces: {
      title: 'Wins by aces dealt',
      xLabel: 'Aces dealt to player 1',
      yLabel: 'Player 1 wins',
    },
  },
};
