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
    clearWhy:
      'Alle Siege und Rekorde werden gelöscht, und auch die Sterne. Das lässt sich nicht rückgängig machen.',
    bestRun: 'Längste Siegesserie',
    personalBests: 'Weitere Bestleistungen',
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
    notSaved: (why) => `Vorerst geändert, aber nicht gespeichert: ${STORAGE[why]}.`,
    players: 'Spieler',
    games: 'Spiele',
  },

  storage: {
    error: (why) => `Du kannst spielen, aber dein Spiel wird nicht gespeichert: ${STORAGE[why]}.`,
    damage: (parts) =>
      `Wir haben beschädigte Daten gefunden und beiseitegelegt: ${list(parts.map((part) => SAVED[part]))}.`,
    reload: 'Neu laden',
    replaced: 'Ein unfertiges Spiel wurde durch ein neueres ersetzt.',
    takeBack: 'Zurückholen',
  },

  playerPage: {
    rename: 'Umbenennen',
    merge: 'Vereinen',
    split: 'Trennen',
    forget: 'Vergessen',
    name: 'Name',
    save: 'Speichern',
    needsName: 'Gib einen Namen ein.',
    nameTaken: (name) => `${name} gibt es schon. Ist es dieselbe Person, nimm Vereinen.`,
    nobodyElse: 'Hier gibt es niemanden sonst.',
    mergeHow: (name) =>
      `Wer ist in Wahrheit auch ${name}? Spiele und Antworten zählen dann hier. Trennen macht das rückgängig.`,
    separateHow: 'Diese wurden vereint. Tippe an, wer jemand anderes ist.',
    moveHow: (name) =>
      `Hat jemand anderes als ${name} gespielt, hake diese Spiele an und vergib einen eigenen Namen.`,
    move: 'Diese Spiele verschieben',
    needsGames: 'Hake mindestens ein Spiel an.',
    noGames: 'Es gibt keine Spiele zum Verschieben.',
    forgetPlayer: (name) => `${name} vergessen?`,
    forgetWhy:
      'Alles zu dieser Person wird von diesem Gerät gelöscht: Name, Tier, Sterne und Antworten. Die anderen behalten ihre Siege. Das lässt sich nicht rückgängig machen.',
  },
} satisfies typeof en;
