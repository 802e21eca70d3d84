import { an, cards } from '../../../messages/en.ts';
import { player, say } from '../../../messages/phrase.ts';
import type { Seat } from '../../../rules/seats.ts';

export const en = {
  tactics: {
    levels: {
      easy: 'Easy',
      clever: 'Clever',
      sharp: 'Sharp',
      'show-off': 'Show-off',
      hothead: 'Hothead',
      cunning: 'Cunning',
    },
    levelOf: (seat: Seat) => `Level of player ${seat + 1}`,
    play: (card: string, name: string) => `Play ${card} for ${name}`,
    plays: (seat: Seat, score: string) => say`${player(seat)} plays ${an(score)}.`,
    go: (seat: Seat) => say`Your go, ${player(seat)}.`,
    declares: (seat: Seat) => say`${player(seat)} declares war!`,
    help: 'Your top three cards lie open. Starting with the last winner, each player picks one. Match the best card to declare war, which is fought blind: your other open cards go down first.',
    keys: 'Press an open card to play it, and in a war press your pile. On a keyboard, 1, 2 and 3 pick, and Space fights a war.',
    title: 'Tactics',
    about: 'Three cards lie open, and you choose which to play.',
    howTo: 'Pick one of your open cards. The winner leads next.',
    thinks: (seat: Seat) => say`${player(seat)} is thinking…`,
    waits: (seat: Seat) => say`${player(seat)} waits until you press Play on.`,
    uncatchable: (seat: Seat) =>
      say`${player(seat)} has won over half of the cards, and cannot be caught.`,
    finish: 'Finish',
    tie: 'Tie',
    tagline: {
      high: 'Pick a card each. The higher one wins.',
      low: 'Pick a card each. The lower one wins.',
    },
  },

  habits: {
    easy: 'Easy plays any card at all.',
    'show-off': 'Show-off always plays its best card.',
    hothead: 'Hothead goes to war whenever it can.',
    clever: 'Clever wins as cheaply as it can.',
    cunning: 'Cunning wants a war only when it is behind.',
    sharp: 'Sharp counts the cards, and thinks ahead.',
  },

  tips: {
    winCheaply: 'Tip: win with the weakest card that will do, and save the best.',
    warWhenBehind: 'Tip: a war is a gamble. You are behind, so it suits you.',
    warWhenAhead: 'Tip: a war is a gamble. You are ahead, so you have more to lose.',
  },

  stars: {
    count: (count: number) => `${count} of 3 stars`,
    ladder: 'Rivals',
    next: (name: string) => `Next: ${name}`,
    forOne: 'Win for a star.',
    forTwo: 'For two stars, win with no Undo or retry.',
    forThree: (count: number) => `For three stars, win with ${count} cards and no Undo.`,
    hasAll: 'You have all three stars.',
    needsName: 'Play with a name to earn stars.',
    needsRandom: 'Stars need a random deal and no house rules.',
    how: (count: number) =>
      `One star for a win, two with no Undo or retry, and three if you also have ${count} cards.`,
  },

  review: {
    title: 'Review',
    looking: 'Looking at your picks…',
    played: 'Played',
    better: 'Better',
    won: (count: number) => `had won ${count}`,
    retry: 'Try again from here',
    none: 'No pick was clearly a mistake.',
    warDecided: (turn: number, count: number) =>
      `The war for ${cards(count)} in turn ${turn} decided this game. A war is fought blind, so that was luck.`,
    noWarDecided: 'No single war decided this game.',
  },

  reasons: {
    warWhenAhead: (count: number, better: string) =>
      `You were ahead, and a war risked ${cards(count)}. The ${better} was safer.`,
    war: (count: number, better: string) =>
      `A war risked ${cards(count)}, and here it was a poor gamble. The ${better} was safer.`,
    noWarWhenBehind: (better: string) =>
      `You were behind, so a war was worth the gamble. The ${better} would have started one.`,
    noWar: (better: string) =>
      `Here a war was worth the gamble. The ${better} would have started one.`,
    allowedWar: (played: string, better: string) =>
      `The ${played} could be matched, and that risked a war. The ${better} was safer.`,
    couldWin: (better: string) => `The ${better} would have won this turn.`,
    cheaper: (played: string, better: string) =>
      `The ${better} would have won too, and saved the ${played} for later.`,
    tooDear: (played: string, better: string) =>
      `This turn was not worth the ${played}. Playing the ${better} would have saved it for later.`,
    wasted: (played: string, better: string) =>
      `The ${played} was not strong enough. The ${better} was the card to give up.`,
    betterChance: (better: string) => `The ${better} gave you a better chance of winning the game.`,
  },
};
