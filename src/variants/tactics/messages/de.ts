// German: model-written, and not yet reviewed by a native speaker.
import { article, cards, declined, player } from '../../../messages/de.ts';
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

  stars: {
    count: (count) => `${count} von 3 Sternen`,
    ladder: 'Gegner',
    next: (name) => `Weiter: ${name}`,
    forOne: 'Ein Sieg bringt einen Stern.',
    forTwo: 'Für zwei Sterne: Gewinne ohne Zurücknehmen.',
    forThree: (count) => `Für drei Sterne: Gewinne mit ${count} Karten, ohne Zurücknehmen.`,
    hasAll: 'Du hast alle drei Sterne.',
    needsName: 'Sterne gibt es nur mit einem Namen.',
    needsRandom: 'Sterne gibt es nur bei zufälligen Karten und ohne Hausregeln.',
    how: (count) =>
      `Ein Stern für einen Sieg, zwei ohne Zurücknehmen, und drei, wenn du dazu ${count} Karten hast.`,
  },

  review: {
    title: 'Rückblick',
    looking: 'Deine Züge werden geprüft …',
    played: 'Gespielt',
    better: 'Besser',
    won: (count) => `hatte ${count} gewonnen`,
    retry: 'Ab hier noch einmal',
    none: 'Kein Zug war ein klarer Fehler.',
    warDecided: (turn, count) =>
      `Der Krieg um ${cards(count)} in Runde ${turn} hat das Spiel entschieden. Er wird blind gespielt, das war also Zufall.`,
    noWarDecided: 'Kein einzelner Krieg hat das Spiel entschieden.',
  },

  reasons: {
    warWhenAhead: (count, better) =>
      `Du lagst vorn, und im Krieg ging es um ${cards(count)}. Sicherer war ${declined(better).the}.`,
    war: (count, better) =>
      `Im Krieg ging es um ${cards(count)}, und das war hier zu gewagt. Sicherer war ${declined(better).the}.`,
    noWarWhenBehind: (better) =>
      `Du lagst zurück, also lohnte sich ein Krieg. Mit ${declined(better).dative} hättest du ihn begonnen.`,
    noWar: (better) =>
      `Hier lohnte sich ein Krieg. Mit ${declined(better).dative} hättest du ihn begonnen.`,
    allowedWar: (played, better) =>
      `Mit ${declined(played).dative} drohte ein Krieg. Sicherer war ${declined(better).the}.`,
    couldWin: (better) => `Mit ${declined(better).dative} hättest du diese Runde gewonnen.`,
    cheaper: (played, better) =>
      `Mit ${declined(better).dative} hättest du auch gewonnen, und ${declined(played).the} wäre dir geblieben.`,
    tooDear: (played, better) =>
      `So viel war diese Runde nicht wert. Mit ${declined(better).dative} wäre dir ${declined(played).the} geblieben.`,
    wasted: (played, better) =>
      `Hier reichte ${declined(played).the} nicht. Zum Abwerfen war ${declined(better).the} besser.`,
    betterChance: (better) =>
      `Mit ${declined(better).dative} hättest du bessere Chancen auf den Sieg gehabt.`,
  },
} satisfies typeof en;
