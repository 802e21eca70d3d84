import { an } from '../../../messages/en.ts';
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
};
