// German: model-written, and not yet reviewed by a native speaker.
import { games, gamesDative, number, percent, plural } from '../../../messages/de.ts';
import type { en } from './en.ts';

const deals = (first: number, last: number): string =>
  first === last
    ? `Verteilung ${number(first)}`
    : `Verteilungen ${number(first)} bis ${number(last)}`;

export const de = {
  lab: {
    title: 'Labor',
    questions: {
      pickup: [
        'Kommt es aufs Einsammeln an?',
        'Schau, wer gewinnt und wie viele Spiele nie enden.',
      ],
      aces: [
        'Wie viel ist ein Ass wert?',
        'Schau auf die Siege nach Anzahl der Asse. In B schlägt die 2 das Ass.',
      ],
      smallWars: [
        'Machen kleine Kriege das Spiel länger?',
        'Schau auf den Median und darauf, wie weit die Diagramme nach rechts reichen.',
      ],
      smallDeck: [
        'Wie schnell geht es mit weniger Karten?',
        'B hat etwa zwei Drittel der Karten. Braucht es auch zwei Drittel der Runden?',
      ],
      jokers: [
        'Dauert es mit Jokern länger?',
        'Schau auf die Mittelwerte und darauf, ob sich ihre Intervalle überschneiden.',
      ],
      seats: [
        'Ist zu viert jeder Platz fair?',
        'Ein fairer Platz gewinnt ein Viertel der Spiele, die jemand gewinnt.',
      ],
    },
    compare: 'Regeln A und B vergleichen',
    rules: (letter) => `Regeln ${letter}`,
    standardRules: 'Grundregeln',
    numberOfGames: 'Anzahl der Spiele',
    run: 'Starten',
    download: 'CSV speichern',
    played: 'Gespielte Spiele',
    ready: 'Wähle eine Frage, oder stelle eigene Regeln ein und tippe auf „Starten“.',
    running: (first, last) => `Spiele ${deals(first, last)} …`,
    done: (first, last) => `${deals(first, last)} gespielt.`,
    firstDeal: 'Erste Verteilung',
    newSample: 'Neue Stichprobe',
    repeat: 'Stichprobe wiederholen',
    downloadGames: 'Alle Spiele speichern',
    listing: 'Datei wird erstellt …',
    tooMany: (most) => `Nur für höchstens ${games(most)}`,
    notDone: 'Nur nach einem ganzen Durchlauf',
    noDealsLeft: 'Nach dieser ersten Verteilung kommen zu wenige weitere',
    meansTitle: 'Runden im Mittel: ein Punkt je Stichprobe',
    samples: (count, size) =>
      `${plural(count, { one: '# Stichprobe mit', other: '# Stichproben mit je' })} ${gamesDative(size)}`,
    fromDeal: (deal: number) => `ab Verteilung ${number(deal)}`,
    downloadMeans: 'Mittelwerte herunterladen',
    badNumber: 'Prüfe die Zahl der Spiele und die erste Verteilung',
    meansFrom: (range) => `Mittelwerte von ${range.join(' bis ')}`,
    sd: 'Standard\u00adabweichung',
    cancelled: (count) => `Nach ${gamesDative(count)} abgebrochen.`,
    failed: () =>
      'Das Labor braucht Web Worker und WebAssembly, und dieser Browser konnte sie nicht ausführen. Das Spiel selbst läuft trotzdem.',
    results: 'Ergebnisse',
    games: 'Spiele',
    meanTurns: 'Runden im Mittel',
    medianTurns: 'Runden im Median',
    p90: '90. Perzentil',
    warsAGame: 'Kriege pro Spiel',
    intervals:
      'Bei jedem Anteil und beim Mittelwert steht das Konfidenzintervall (95 %). Für Runden und Kriege zählen nur Spiele, die enden.',
    playShortest: 'Das kürzeste spielen',
    playLongest: 'Das längste spielen',
    playEndless: 'Ein endloses spielen',
    chart: (title) => `${title}: ein Säulendiagramm, darunter eine Tabelle`,
    asTable: 'Als Tabelle',
    noLengths: 'Kein Spiel ist zu Ende gegangen, also gibt es keine Dauer zu zeigen.',
    lengths: {
      title: 'Wie lange Spiele dauern',
      xLabel: 'Runden (letzte Säule: alle längeren)',
      yLabel: 'Beendete Spiele',
    },
    median: (count) => `Median ${number(count, 1)}`,
    mean: (count) => `Mittel ${number(count)}`,
    within: (count) => `${percent(0.9)} bis ${number(count)}`,
    noAces: 'Hier sind keine Asse im Spiel.',
    aces: {
      title: 'Siege nach Anzahl der Asse',
      xLabel: 'Asse für Spieler 1',
      yLabel: 'Spieler 1 gewinnt',
    },
  },
} satisfies typeof en;
