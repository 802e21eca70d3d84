import { cards, games, list, number, STORAGE, turns } from '../../../messages/en.ts';
import { player, say } from '../../../messages/phrase.ts';
import type { Seat } from '../../../rules/seats.ts';

export const en = {
  records: {
    title: 'Records',
    wins: 'Wins',
    winsIn: (count: number) => `Wins in ${games(count)}`,
    none: 'No games yet. Finish one, and it will be here.',
    shortest: 'Shortest game',
    longest: 'Longest game',
    biggestWar: 'Biggest war',
    clear: 'Clear records',
    clearAll: 'Clear all records?',
    clearWhy:
      'Every win and record will be forgotten, and the stars go too. This cannot be undone.',
    bestRun: 'Best run of wins',
    personalBests: 'Other bests',
    forClassic: 'Classic between two',
    note: 'Every way to play counts. A game counts once, and set-up deals never count.',
    classicNote: 'Only random deals, played to the end with no house rules.',
    beaten: {
      run: (seat: Seat, count: number) => say`${player(seat)}: ${number(count)} wins in a row`,
      war: (seat: Seat, count: number) => say`${player(seat)}: a war of ${cards(count)}`,
      shortest: (count: number) => say`The shortest game: ${turns(count)}`,
      longest: (count: number) => say`The longest game: ${turns(count)}`,
    },
    countedFor: (seat: Seat) => say`This game has already counted, as a win for ${player(seat)}.`,
    countedAsDraw: say`This game has already counted, as a draw.`,
    notSaved: (why: keyof typeof STORAGE) =>
      `Changed for now, but that was not saved: ${STORAGE[why]}.`,
    players: 'Players',
    games: 'Games',
  },

  storage: {
    error: (why: keyof typeof STORAGE) =>
      `You can play, but your game is not being saved: ${STORAGE[why]}.`,
    damage: (parts: readonly ('game' | 'settings' | 'records')[]) =>
      `We found damaged data in your saved ${list(parts)}, and set it aside.`,
    reload: 'Reload',
    replaced: 'An unfinished game has been replaced by a later one.',
    takeBack: 'Go back to it',
  },

  playerPage: {
    rename: 'Rename',
    merge: 'Merge',
    split: 'Split',
    forget: 'Forget',
    name: 'Name',
    save: 'Save',
    needsName: 'Type a name.',
    nameTaken: (name: string) =>
      `There is already a player called ${name}. If that is the same person, use Merge.`,
    nobodyElse: 'There is no other player here.',
    mergeHow: (name: string) =>
      `Who else is really ${name}? Their games and answers will count here. Split undoes it.`,
    separateHow: 'These were merged. Press the one who is somebody else.',
    moveHow: (name: string) =>
      `If somebody else has played as ${name}, tick their games and give them a name of their own.`,
    move: 'Move these games',
    needsGames: 'Tick at least one game.',
    noGames: 'There are no games to move.',
    forgetPlayer: (name: string) => `Forget ${name}?`,
    forgetWhy:
      'This removes the whole player from this device: name, animal, stars and answers. The others keep their wins. This cannot be undone.',
  },
};
