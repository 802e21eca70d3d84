// German: model-written, and not yet reviewed by a native speaker.
import { article, declined, player } from '../../../messages/de.ts';
import { say } from '../../../messages/phrase.ts';
import type { en } from './en.ts';

export const de = {
  tactics: {
    levels: {
      easy: 'Leicht',
      clever: 'Schlau',
      sharp: 'Stark',
      'show-off': 'Angeber',
      hothead: 'Hitzkopf',
      cunning: 'Listig',
    },
    levelOf: (seat) => `Stärke von Spieler ${seat + 1}`,
    play: (card, name) => `${card} für ${article('den')(name)}${name} spielen`,
    plays: (seat, score) => say`${player(seat)} spielt ${declined(score).object}.`,
    go: (seat) => say`${player(seat)} ist dran.`,
    declares: (seat) => say`${player(seat)} erklärt den Krieg!`,
    help: 'Deine obersten drei Karten liegen offen. Wer zuletzt gewonnen hat, beginnt, und alle wählen eine. Wer mit der besten Karte gleichzieht, erklärt den Krieg. Er wird blind gespielt: Deine anderen offenen Karten kommen zuerst.',
    keys: 'Tippe auf eine offene Karte, um sie zu spielen, und im Krieg auf deinen Stapel. Auf der Tastatur wählen 1, 2 und 3, und die Leertaste spielt den Krieg.',
    title: 'Taktik',
    about: 'Drei Karten liegen offen, und du wählst eine davon.',
    howTo: 'Wähle eine deiner offenen Karten. Wer sticht, spielt aus.',
    thinks: (seat) => say`${player(seat)} überlegt …`,
    waits: (seat) => say`${player(seat)} wartet, bis du Weiterspielen drückst.`,
    uncatchable: (seat) =>
      say`${player(seat)} hat mehr als die Hälfte der Karten und ist nicht mehr einzuholen.`,
    finish: 'Beenden',
    tie: 'Gleich',
    tagline: {
      high: 'Alle wählen eine Karte. Die höhere gewinnt.',
      low: 'Alle wählen eine Karte. Die niedrigere gewinnt.',
    },
  },

  habits: {
    easy: 'Leicht spielt irgendeine Karte.',
    'show-off': 'Angeber spielt immer seine beste Karte.',
    hothead: 'Hitzkopf zieht in den Krieg, wann immer es geht.',
    clever: 'Schlau sticht so knapp wie möglich.',
    cunning: 'Listig will nur Krieg, wenn er zurückliegt.',
    sharp: 'Stark zählt die Karten und denkt voraus.',
  },

  tips: {
    winCheaply: 'Tipp: Stich mit der schwächsten Karte, die reicht, und spar die beste auf.',
    warWhenBehind: 'Tipp: Krieg ist Glückssache. Du liegst zurück, also lohnt er sich.',
    warWhenAhead: 'Tipp: Krieg ist Glückssache. Du führst, also hast du mehr zu verlieren.',
  },
} satisfies typeof en;
