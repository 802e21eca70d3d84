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
    clearWhy: 'Every win and record will be forgotten. This cannot be undone.',
    notCleared: (why: keyof typeof STORAGE) =>
      `The records are cleared for now, but that was not saved: ${STORAGE[why]}.`,
    bestRun: 'Best run of wins',
    personalBests: 'Each player’s best',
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
  },

  transfer: {
    title: 'Export or import',
    about:
      'One file holds your game, settings and records. Importing it replaces the settings, and adds its records to the ones here. It replaces your game only if it holds one.',
    export: 'Export',
    import: 'Import',
    tooLarge: 'The file holds everything, but at over 50 MB it is too large to import.',
    refused: (why: string) => `That file cannot be imported. ${why} Nothing was changed.`,
    working: 'Importing…',
    imported: 'Imported.',
    notSaved: (why: keyof typeof STORAGE) =>
      `Imported for now, but that was not saved: ${STORAGE[why]}.`,
    gameStays: 'The file has no game, so yours stays.',
  },

  storage: {
    trouble: (why: keyof typeof STORAGE) =>
      `You can play, but your game is not being saved: ${STORAGE[why]}.`,
    damage: (parts: readonly ('game' | 'settings' | 'records')[]) =>
      `We found damaged data in your saved ${list(parts)}, and set it aside.`,
    reload: 'Reload',
    replaced: 'An unfinished game has been replaced by a later one.',
    takeBack: 'Go back to it',
  },
};
