// German: model-written, and not yet reviewed by a native speaker.
import { declined, list, number, player, plural } from '../../../messages/de.ts';
import { capital } from '../../../messages/grammar.ts';
import { say } from '../../../messages/phrase.ts';
import type { en } from './en.ts';

const side = (left: boolean): string => (left ? 'links' : 'rechts');

function spokenFraction(top: string, bottom: string): string {
  const parts = DENOMINATORS[Number(bottom) - 1];
  if (!parts) return `${top} durch ${bottom}`;
  return top === '1' ? `ein ${bottom === '2' ? 'Halb' : parts}` : `${top} ${parts}`;
}

const DENOMINATORS = [
  'Eintel',
  'Halbe',
  'Drittel',
  'Viertel',
  'Fünftel',
  'Sechstel',
  'Siebtel',
  'Achtel',
  'Neuntel',
  'Zehntel',
  'Elftel',
  'Zwölftel',
  'Dreizehntel',
  'Vierzehntel',
];

export const de = {
  practice: {
    title: 'Wer siegt?',
    asks: { nothing: 'Nur zusehen', winner: 'Vergleichen', score: 'Selbst rechnen' },
    question: (against) => `${against}. Tippe auf die Karte, die gewinnt, oder auf „Krieg!“`,
    questionOfPairs: (against) => `${against}. Tippe auf das Paar, das gewinnt, oder auf „Krieg!“`,
    pick: (cardNames) =>
      `${list(cardNames)} ${plural(cardNames.length, { one: 'gewinnt', other: 'gewinnen' })}`,
    war: 'Krieg!',
    opening: (tries) => (tries % 2 === 1 ? 'Guter Versuch!' : 'Schau noch mal.'),
    level: 'Sie stehen an derselben Stelle. Was passiert dann?',
    order: (later, earlier, wins) =>
      `${capital(declined(later).the)} kommt nach ${declined(earlier).dative}. Welche Karte ist ${wins === 'high' ? 'höher' : 'niedriger'}?`,
    among: (scores, wins) =>
      `Vergleiche ${list(scores)}. Was ist ${(wins === 'high' ? ['größer', 'am größten'] : ['kleiner', 'am kleinsten'])[Number(scores.length > 2)] ?? ''}? Oder gibt es Gleichstand?`,
    ownQuestion: (seat, sum) => say`${player(seat)}, wie viel ist ${sum}?`,
    answer: (name) => `Antwort von ${name}`,
    tryAgain: (tries, seat) =>
      say`${tries % 2 === 1 ? 'Guter Versuch' : 'Schau noch mal'}, ${player(seat)}!`,
    check: 'Prüfen',
    erase: 'Löschen',
    typeANumber: 'Gib eine ganze Zahl ein und tippe auf „Prüfen“.',
    hints: {
      sum: (x, y) => `Starte bei ${number(x)} und zähle ${number(y)} weiter.`,
      difference: (x, y) => `Du hast ${x} und nimmst ${y} weg. Wie viel bleibt?`,
      quotient: (x, y) => `Hier sind ${x} Punkte in ${y}er-Gruppen. Zähle die Gruppen.`,
      product: (x, y) =>
        `Zähle ${plural(x, { one: '# Reihe mit', other: '# Reihen mit je' })} ${plural(y, { one: '# Punkt', other: '# Punkten' })}.`,
    },
    whichWay: {
      sum: (y, left) => `Um ${y} zu addieren, geh nach ${side(left)}.`,
      difference: (y, left) => `Um ${y} abzuziehen, geh nach ${side(left)}.`,
      product: (_, left) =>
        `${left ? 'Verschiedene' : 'Gleiche'} Vorzeichen: Geh nach ${side(left)}.`,
    },
    walk: (from, hops, size) =>
      `Mach von ${from} aus ${plural(hops, { one: 'einen Sprung', other: '# Sprünge' })} der Länge ${size}.`,
    minus: 'Minus',
    right: 'Richtig',
    report: 'Gut gemacht',
    knew: 'Das wusstest du:',
    workedAt: 'Das hast du geübt:',
    toPractise: 'Zum Üben:',
    readAloud: 'Vorlesen',
    readAloudNote: 'Das Gerät liest jede Frage und jedes Ergebnis vor',
    /** Voices stumble over signs, and can take "3/4" for a date and "9." for "ninth". */
    aloud: (text) =>
      text
        .replaceAll(' + ', ' plus ')
        .replaceAll(' − ', ' minus ')
        .replace(/(?<=\d) · (?=[\d(])/g, ' mal ')
        .replace(/(?<=\d) : (?=\d)/g, ' geteilt durch ')
        .replace(/ \((−\d+)\)/g, ', $1')
        .replace(/−(?=\d)/g, 'minus ')
        .replaceAll(' = ', ' gleich ')
        .replace(/(\d+)\/(\d+)/g, (_, top: string, bottom: string) => spokenFraction(top, bottom))
        .replace(/(?<=\d)\.(?= |$)/g, ';'),
    rightFirstTime: 'Gleich richtig',
    outOf: (some, all) => `${number(some)} von ${number(all)}`,
    gotRight: 'Das war richtig:',
  },

  maths: {
    game: 'Mathespiel',
    practice: 'Üben',
    longer: 'Länger spielen',
    sets: {
      title: 'Aufgaben',
      upTo: (most) => `Bis ${most}`,
      within: (most) => `Bis ${most}`,
      doubles: 'Verdoppeln',
      integers: 'Negative Zahlen',
      tables: 'Reihen',
      toTwelve: 'Bis × 12',
      ofTables: (tables) =>
        `${tables.length === 1 ? 'Reihe' : 'Reihen'} ${list(tables.map(String))}`,
      andMore: (named, count) => `${named} und ${count} weitere`,
    },
    title: 'Mathe',
    helpDeck: (each, title) => `${title}: Alle bekommen Zahlenkarten für ${each} Züge.`,
    helpScore: {
      one: 'Alle decken eine Karte auf.',
      two: 'Alle decken zwei Karten auf und rechnen ihr Ergebnis aus.',
    },
  },

  progress: {
    title: 'Fortschritt',
    none: 'Noch keine Antworten',
    about: 'Die ersten Antworten bleiben auf diesem Gerät und werden nirgendwohin geschickt.',
    children: (count) => plural(count, { one: '# Kind', other: '# Kinder' }),
    lastGames: 'Letzte Spiele',
    toPractise: 'Zum Üben',
    nothingToPractise: 'Nichts zu üben.',
    known: 'Gekonnt',
    notAsked: 'Noch nicht gefragt',
    download: 'CSV herunterladen',
    learning: 'Am Lernen',
    howToBegin: [
      'Wähle auf der Startseite Mathe und die Aufgaben zum Üben.',
      'Jedes Kind tippt seinen Namen ein und drückt Austeilen.',
      'Komm hierher zurück. Wurde auf anderen Geräten gespielt, exportiere dort und füge die Dateien hinzu.',
    ],
    loading: 'Antworten werden gelesen …',
    class: 'Klasse',
    child: 'Kind',
    lastPlayed: 'Zuletzt gespielt',
    notPlayed: 'Noch nicht',
    recent: 'Zuletzt richtig',
    facts: 'Aufgaben',
    mostMissed: 'Am häufigsten falsch',
    practise: 'Diese üben',
    playHere: 'Hier spielen',
    addFiles: 'Dateien hinzufügen',
    printAll: 'Alle drucken',
    inShort: (known, learning, missed) =>
      `Kann ${plural(known, { one: '# Aufgabe', other: '# Aufgaben' })} auswendig, lernt gerade ${number(learning)} und hat ${number(missed)} zum Üben.`,
    meanings: {
      known: ': an zwei verschiedenen Tagen schnell und richtig',
      learning: ': bisher richtig, aber noch nicht auswendig',
      toPractise: ': falsch, und seitdem nicht zweimal richtig',
      notAsked: ': kam noch in keinem Spiel vor',
    },
    scanAtHome:
      'Mit dem Handy scannen und mit diesen Aufgaben Krieg spielen. Kostenlos und ohne Konto.',
  },

  recordSheet: {
    name: 'Spielbogen',
    title: 'Krieg: Spielbogen',
    date: 'Datum:',
    turn: 'Runde',
    war: 'Krieg',
    comparison: 'Vergleich',
    missed: 'Ein dicker Rahmen zeigt, was nicht gleich richtig war.',
    leftOut: (count) =>
      `Es passen nur ${number(count)} Vergleiche. Die Fehler bleiben stehen, spätere Runden fallen weg.`,
  },
} satisfies typeof en;
