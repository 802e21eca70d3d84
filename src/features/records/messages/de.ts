// German: model-written, and not yet reviewed by a native speaker.
import {
  article,
  cards,
  gamesDative,
  list,
  number,
  player,
  STORAGE,
  turns,
} from '../../../messages/de.ts';
import { say } from '../../../messages/phrase.ts';
import type { en } from './en.ts';

const SAVED = { game: 'Spielstand', settings: 'Einstellungen', records: 'Rekorde' };

export const de = {
  records: {
    title: 'Rekorde',
    wins: 'Siege',
    winsIn: (count) => `Siege in ${gamesDative(count)}`,
    none: 'Noch keine Spiele. Spiel eins zu Ende, dann steht es hier.',
    shortest: 'Kürzestes Spiel',
    longest: 'Längstes Spiel',
    biggestWar: 'Größter Krieg',
    clear: 'Rekorde löschen',
    clearAll: 'Alle Rekorde löschen?',
    clearWhy: 'Alle Siege und Rekorde werden gelöscht. Das lässt sich nicht rückgängig machen.',
    notCleared: (why) =>
      `Die Rekorde sind vorerst gelöscht, aber das wurde nicht gespeichert: ${STORAGE[why]}.`,
    bestRun: 'Längste Siegesserie',
    personalBests: 'Persönliche Rekorde',
    forClassic: 'Normal zu zweit',
    note: 'Jede Spielart zählt. Jedes Spiel zählt einmal, eigene Verteilungen zählen nie.',
    classicNote: 'Nur zufällige Verteilungen, nach den Grundregeln zu Ende gespielt.',
    beaten: {
      run: (seat, count) => say`${player(seat)}: ${number(count)} Siege in Folge`,
      war: (seat, count) => say`${player(seat)}: ein Krieg um ${cards(count)}`,
      shortest: (count) => say`Das kürzeste Spiel: ${turns(count)}`,
      longest: (count) => say`Das längste Spiel: ${turns(count)}`,
    },
    countedFor: (seat) =>
      say`Dieses Spiel wurde schon gezählt, als Sieg für ${player(seat, article('den'))}.`,
    countedAsDraw: say`Dieses Spiel wurde schon gezählt, als Unentschieden.`,
  },

  transfer: {
    title: 'Export und Import',
    about:
      'Eine Datei enthält dein Spiel, deine Einstellungen und deine Rekorde. Der Import ersetzt die Einstellungen und ergänzt die Rekorde. Dein Spiel ersetzt er nur, wenn die Datei eins enthält.',
    export: 'Exportieren',
    import: 'Importieren',
    tooLarge: 'Die Datei enthält alles, ist mit über 50 MB aber zu groß für den Import.',
    refused: (why) => `Diese Datei lässt sich nicht importieren. ${why} Es wurde nichts geändert.`,
    working: 'Import läuft …',
    imported: 'Importiert.',
    notSaved: (why) => `Vorerst importiert, aber nicht gespeichert: ${STORAGE[why]}.`,
    gameStays: 'Die Datei enthält kein Spiel, also bleibt deins.',
  },

  storage: {
    trouble: (why) => `Du kannst spielen, aber dein Spiel wird nicht gespeichert: ${STORAGE[why]}.`,
    damage: (parts) =>
      `Wir haben beschädigte Daten gefunden und beiseitegelegt: ${list(parts.map((part) => SAVED[part]))}.`,
    reload: 'Neu laden',
    replaced: 'Ein unfertiges Spiel wurde durch ein neueres ersetzt.',
    takeBack: 'Zurückholen',
  },
} satisfies typeof en;
