// German: model-written, and not yet reviewed by a native speaker.
import { cards, names, number, player } from '../../../messages/de.ts';
import { say } from '../../../messages/phrase.ts';
import type { en } from './en.ts';

export const de = {
  algorithm: {
    title: 'So läuft es ab',
    heading: 'Krieg: der Algorithmus',
    outline: 'Text',
    flowchart: 'Diagramm',
    asChart: 'Der Algorithmus als Diagramm',
    inWords: 'Der Algorithmus in Worten',
    step: 'Schritt',
    finishDealing: 'Fertig austeilen',
    showPiles: 'Stapel zeigen',
    piles: 'Die Stapel',
    topFirst: 'von oben',
    table: 'Tisch',
    pileOf: (name: string) => `Stapel von ${name}`,
    laidBy: (name: string) => `Karten von ${name} auf dem Tisch`,
    answers: { Yes: 'Ja', No: 'Nein' },
    keywords: {
      repeatUntil: 'Wiederhole, bis',
      if: 'Wenn',
      otherwiseIf: 'Sonst, wenn',
      otherwise: 'Sonst',
    },
    opens: (condition: string) => `${condition}:`,
    differs: 'Hausregeln ändern die gestrichelten Schritte.',
    cannotFollow:
      'Das Diagramm zeigt die Grundregeln für zwei. Dieses Spiel weicht zu stark davon ab.',
    noRepeats: 'Nach Wiederholungen wird nicht gesucht.',
    atTheForm: 'Gib zwei Namen ein und tippe auf „Schritt“ oder „Austeilen“.',
    stopped: 'Das Spiel wurde vorzeitig beendet. Das steht nicht im Diagramm.',
    steps: {
      start: {
        label: 'Start: 52 Karten',
        sentence: 'Start: Zwei Personen bekommen ein neues Spiel mit 52 Karten.',
      },
      names: { label: 'Namen erfragen', sentence: 'Frage beide nach ihrem Namen.' },
      shuffle: { label: 'Karten mischen', sentence: 'Mische die Karten.' },
      deckEmpty: { label: 'Alle|verteilt?', sentence: 'alle Karten verteilt sind' },
      deal: {
        label: 'Beiden je eine|Karte geben',
        sentence:
          'Lege die oberste Karte verdeckt auf den Stapel von Spieler 1 und die nächste auf den von Spieler 2.',
      },
      gameOver: {
        label: 'Ein Stapel leer|oder endlos?',
        sentence:
          'ein Stapel leer oder das Spiel endlos ist (beide Stapel hatten diese Folge von Werten schon einmal, oder 100.000 Runden sind gespielt)',
      },
      flip: {
        label: 'Beide decken die|oberste Karte auf',
        sentence: 'Beide legen ihre oberste Karte offen auf den Tisch.',
      },
      warOver: {
        label: 'Ungleich oder|Stapel leer?',
        sentence: 'die zwei neuesten Karten ungleich hoch sind oder ein Stapel leer ist',
      },
      fourEach: {
        label: 'Krieg! Beide|4 oder mehr?',
        sentence: 'beide vier Karten oder mehr haben',
      },
      fullWar: {
        label: 'Voller Krieg: je|3 Karten verdeckt|und 1 offen legen',
        sentence: 'Ein voller Krieg: Beide legen drei Karten verdeckt und dann eine offen.',
      },
      shortWar: {
        label: 'Kurzer Krieg: je|so viele wie im|kleinen Stapel,|die letzte offen',
        sentence:
          'Ein kurzer Krieg: Beide legen so viele Karten, wie der kleinere Stapel hat, nur die letzte offen.',
      },
      differ: {
        label: 'Karten|ungleich?',
        sentence: 'die zwei neuesten Karten ungleich hoch sind',
      },
      take: {
        label: 'Die höhere Karte|gewinnt: Alles|kommt unter|ihren Stapel',
        sentence:
          'Die höhere gewinnt (von oben: Ass, König, Dame, Bube, 10 bis 2). Wer sie hat, legt alles vom Tisch unter den eigenen Stapel: erst die eigenen Karten, dann die anderen, jeweils so, wie sie gelegt wurden.',
      },
      oneHasCards: { label: 'Hat jemand|noch Karten?', sentence: 'noch jemand Karten hat' },
      forfeit: {
        label: 'Diese Person|bekommt|alles',
        sentence: 'Diese Person bekommt ebenso alles vom Tisch.',
      },
      bothHaveCards: { label: 'Haben beide|noch Karten?', sentence: 'beide noch Karten haben' },
      showEndless: {
        label: 'Zeige „Es|endet nie“',
        sentence: 'Zeige, dass dieses Spiel nie endet.',
      },
      holdsAll: { label: 'Hat jemand|alle Karten?', sentence: 'jemand alle Karten hat' },
      showWinner: {
        label: 'Zeige|den Sieg',
        sentence: 'Zeige mit Namen, dass diese Person gewonnen hat.',
      },
      showDraw: { label: 'Zeige|Remis', sentence: 'Zeige, dass es unentschieden (remis) ist.' },
      end: { label: 'Ende', sentence: 'Ende.' },
    },
    visits: {
      decision: (values, question, yes) => `${values}: ${question} ${yes ? 'Ja' : 'Nein'}`,
      start: (count) => `Ein Spiel mit ${cards(count)}. Tippe auf „Schritt“ oder spiel einfach.`,
      names: (seats) => say`Es spielen ${names(seats)}.`,
      shuffled: (deal) => `Die Karten werden für Verteilung ${deal} gemischt.`,
      dealt: (count) => `Beide haben je ${cards(count)}.`,
      laidOut: 'Die Stapel liegen so wie vorgegeben.',
      inDeck: (count) => `${number(count)} zum Austeilen`,
      takes: (seat, count) => say`${player(seat)} bekommt ${cards(count)}.`,
      flip: (turn) => `Runde ${number(turn)}: Beide decken eine Karte auf.`,
      lays: (first, second) =>
        `${first === second ? `Beide legen ${cards(first)}` : `Sie legen ${number(first)} und ${cards(second)}`}, die letzte offen.`,
      holding: (counts: string) => `${counts} im Stapel`,
      samePiles: 'Wie zuvor',
      questions: {
        deckEmpty: 'alle verteilt?',
        gameOver: 'ein Stapel leer oder endlos?',
        warOver: 'ungleich oder ein Stapel leer?',
        fourEach: 'genug für einen vollen Krieg?',
        differ: 'ungleich?',
        oneHasCards: 'Hat jemand Karten?',
        bothHaveCards: 'Haben beide Karten?',
        holdsAll: 'Hat jemand alle?',
      },
      over: 'Das Spiel ist aus.',
    },
  },
} satisfies typeof en;
