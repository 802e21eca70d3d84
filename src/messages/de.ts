// German: model-written, and not yet reviewed by a native speaker.
import type { Where } from '../formats/input-error.ts';
import { quote } from '../formats/printable.ts';
import { JACK, type Rank } from '../rules/card.ts';
import type { Seat } from '../rules/seats.ts';
import type { Messages } from './en.ts';
import { grammar } from './grammar.ts';
import { say } from './phrase.ts';

/** With a number, as in "Computer 2", it is a name and takes no article. */
export const article =
  (form: string) =>
  (name: string): string =>
    name === 'Computer' ? `${form} ` : '';
export const { number, ungrouped, percent, plural, list, names, player } = grammar(
  'de',
  article('der'),
);
export const cards = (count: number): string =>
  plural(count, { one: '# Karte', other: '# Karten' });
export const turns = (count: number): string =>
  plural(count, { one: '# Runde', other: '# Runden' });
export const games = (count: number): string =>
  plural(count, { one: '# Spiel', other: '# Spiele' });
export const gamesDative = (count: number): string =>
  plural(count, { one: '# Spiel', other: '# Spielen' });
const verb = (seats: readonly Seat[], one: string, other: string): string =>
  plural(seats.length, { one, other });
const at = (where: Where): string => (typeof where === 'number' ? `Zeile ${number(where)}` : where);
const howToWrite = (players: number): string =>
  `Schreibe ${number(players)} Stapel, jeden in eine Zeile oder getrennt durch "/".`;

/** From the jack up, in the forms that the sentences need. */
const RANKS = [
  { word: 'Bube', many: 'Buben', the: 'der Bube', dative: 'dem Buben', object: 'einen Buben' },
  { word: 'Dame', many: 'Damen', the: 'die Dame', dative: 'der Dame', object: 'eine Dame' },
  { word: 'König', many: 'Könige', the: 'der König', dative: 'dem König', object: 'einen König' },
  { word: 'Ass', many: 'Asse', the: 'das Ass', dative: 'dem Ass', object: 'ein Ass' },
  { word: 'Joker', many: 'Joker', the: 'der Joker', dative: 'dem Joker', object: 'einen Joker' },
];
const rank = (value: Rank): string => RANKS[value - JACK]?.word ?? number(value);
export const declined = (score: string): Record<'the' | 'dative' | 'object', string> =>
  RANKS.find(({ word }) => word === score) ?? {
    the: `die ${score}`,
    dative: `der ${score}`,
    object: `eine ${score}`,
  };

const SUITS = { S: 'Pik', H: 'Herz', D: 'Karo', C: 'Kreuz' };
export const STORAGE = {
  full: 'Der Speicher dieses Browsers ist voll',
  blocked: 'Der Speicher dieses Browsers ist gesperrt',
  lost: 'Die Verbindung zum Speicher dieses Browsers ist abgerissen',
  newer: 'Die Daten hier stammen aus einer neueren Version von „Krieg“ und bleiben, wie sie sind',
};

export const de = {
  language: 'de',
  ungrouped,
  number,
  percent,
  list,
  cards,
  turns,
  games,
  war: 'Krieg',
  player: (seat) => `Spieler ${number(seat + 1)}`,
  computer: 'Computer',

  card: {
    rank,
    letter: (value) => ['B', 'D', 'K', 'A', '★'][value - JACK] ?? number(value),
    name: (value, suit) => (suit ? `${SUITS[suit]} ${rank(value)}` : rank(value)),
    minus: (value) => `minus ${value}`,
  },

  turn: {
    against: (scores) => scores.join(' gegen '),
    tieOfRanks(count, value) {
      const howMany = ['Zwei', 'Drei', 'Vier'][count - 2] ?? number(count);
      const many = RANKS[value - JACK]?.many;
      return many ? `${howMany} ${many}` : `${howMany}mal die ${rank(value)}`;
    },
    tieOfScores: (scores) => `Gleichstand bei ${scores.join(' = ')}`,
    laying: (down, up) =>
      down === 0 ? `${cards(up)} offen` : `${cards(down)} verdeckt und ${number(up)} offen`,
    allLay: (tie, laying) => say`${tie}. Alle legen ${laying}.`,
    someLay: (tie, seats, laying) => say`${tie}. ${names(seats)} legen je ${laying}.`,
    staysUp: (tie, short, other, laying) =>
      say`${tie}. ${player(short)} hat keine Karte mehr, also gilt die offene weiter; ${player(other)} legt ${laying}.`,
    allLayFewer: (tie, short, held, laying) =>
      say`${tie}. ${player(short)} hat nur ${cards(held)}, also legen alle ${laying}.`,
    oneLaysFewer: (tie, short, held, other, laying) =>
      say`${tie}. ${player(short)} kann nur ${cards(held)} legen; ${player(other)} legt ${laying}.`,
    // It follows a colon, where a whole sentence starts with a capital.
    takes: (seat, count, inWar) =>
      say`${player(seat, article('Der'))} ${inWar ? 'gewinnt im Krieg' : 'bekommt'} ${cards(count)}`,
    beats: (best, other, takes) =>
      say`${best} ${other === null ? 'sticht' : `schlägt ${other === 'Bube' ? 'Buben' : other}`}: ${takes}.`,
    forfeits: (tie, seats, haveNone, takes) =>
      say`${tie}, aber ${names(seats)} ${verb(seats, 'hat', 'haben')} ${haveNone ? 'keine Karte mehr' : 'zu wenige Karten'} für den Krieg: ${takes}.`,
    cannotFight: (tie, seats) =>
      say`${tie}, aber ${names(seats)} ${verb(seats, 'hat', 'haben')} zu wenige Karten für einen vollen Krieg.`,
    nobodyFights: (tie, players, haveNone) =>
      say`${tie}, und niemand ${players === 2 ? 'hat' : 'von den Beteiligten hat'} ${haveNone ? 'noch eine Karte' : 'genug Karten'} für den Krieg.`,
    out: (seats) => say`${names(seats)} ${verb(seats, 'ist', 'sind')} raus.`,
  },

  ending: {
    noWar: 'Nach dem Gleichstand reichten die Karten nicht für den Krieg.',
    wins: (seat) => say`${player(seat)} gewinnt`,
    draw: 'Unentschieden',
    endless: 'Dieses Spiel endet nie',
    lead: (seat, counts) =>
      say`${player(seat)} hat ${counts.length === 2 ? 'mehr' : 'die meisten'} Karten: ${counts.map((count) => number(count)).join(' zu ')}`,
    level: (seats, players, count) =>
      say`${players === 2 ? 'beide' : names(seats)} haben je ${cards(count)}`,
    hasAll: (seat) => say`${player(seat)} hat alle Karten.`,
    playedOut: (lead) => say`Es ist keine Runde mehr möglich, und ${lead}.`,
    drawnTable: say`Niemand bekommt die Karten auf dem Tisch.`,
    tableLeft: (lead) =>
      say`Niemand bekommt die Karten auf dem Tisch. Damit ist Schluss, und ${lead}.`,
    turnLimit: (lead) => say`Das war die letzte Runde, und ${lead}.`,
    stopped: (lead) => say`Du hast hier aufgehört, und ${lead}.`,
    tooLong: (count) => say`Nach ${turns(count)} hat noch niemand gewonnen.`,
    repeat: (turn) =>
      say`Die Stapel sind genau wie ${turn === 0 ? 'am Anfang' : `nach Runde ${number(turn)}`}, also würden sich die Runden ewig wiederholen.`,
    leadOfMany: (seat, count, others, held) =>
      say`${player(seat)} hat die meisten Karten: ${count}, vor ${names(others, article('dem'), held)}`,
  },

  log: {
    standardRules: 'Grundregeln',
    givenPiles: 'Vorgegebene Stapel',
    turn: (turn, rounds, outcome) =>
      say`Runde ${number(turn)}: ${rounds.join(', Krieg, ')}. ${outcome}`,
    round: (plays) => plays.join(' gegen '),
    reshuffled: (play) => `${play} (neu gemischt)`,
    end: (headline, turnCount, wars, why) =>
      say`${headline}: ${turns(turnCount)}, ${plural(wars, { one: '# Krieg', other: '# Kriege' })}. ${why}`,
  },

  table: {
    unused: (count) =>
      `${cards(count)} ${plural(count, { one: 'spielt', other: 'spielen' })} nicht mit.`,
    pile: (name, count) => `Für ${article('den')(name)}${name} aufdecken, ${cards(count)}`,
    wonPile: (name, count) => `${article('Der')(name)}${name} hat ${cards(count)} gewonnen`,
    out: 'Raus',
    leftOut: { 'not-tied': 'Setzt aus', 'too-few': 'Zu wenige Karten' },
    shuffles: 'Mischt',
    warBanner: (wars) =>
      ['Krieg!', 'Doppelkrieg!', 'Dreierkrieg!'][wars - 1] ?? `${number(wars)}. Krieg!`,
    atStake: (count) => `Es geht um ${cards(count)}`,
    captured: (value) => `${rank(value)} erobert!`,
    firstFlip: (seats) =>
      seats.length > 2
        ? say`Alle tippen zum Aufdecken auf den eigenen Stapel.`
        : say`${names(seats)} tippen zum Aufdecken auf den eigenen Stapel.`,
    firstFlipAlone: say`Tippe zum Aufdecken auf deinen Stapel. Dann ist der Computer dran.`,
    computersOnly: say`Es spielen nur Computer.`,
    shows: (seat, score) => say`${player(seat)} hat ${declined(score).object}.`,
    showsSum: (seat, sum) => say`${player(seat)} hat ${sum}.`,
    flipsNext: (seats) => say`${names(seats)} ${verb(seats, 'ist', 'sind')} dran.`,
    turn: (turn, limit) =>
      `Runde ${number(turn)}${limit === 'none' ? '' : ` von ${number(limit)}`}`,
    houseRules: 'Hausregeln',
    held: (counts) => `Karten: ${counts}`,
    goOn: (button) => say`Nur noch Computer spielen: Mit „${button}“ geht es weiter.`,
    toGo: (count) => (count === 1 ? 'Noch eine letzte Runde!' : `Noch ${turns(count)}!`),
    stoppedAfter: (turn) => `Dieses Spiel wurde nach Runde ${number(turn)} beendet.`,
  },

  controls: {
    flipAll: () => 'Aufdecken',
    undo: 'Zurück',
    redo: 'Vor',
    autoplay: 'Auto',
    skip: 'Zum Ende',
    stop: 'Aufhören: Wer mehr hat, gewinnt',
    stopLater: 'Nach der ersten Runde',
    newGame: 'Neues Spiel',
    copyLink: 'Link kopieren',
    sound: 'Ton',
    speeds: { 0.5: 'Langsam', 1: 'Normal', 3: 'Schnell', 10: 'Turbo' },
    speed: 'Tempo:',
    waiting: '„Auto“ wartet',
    playOn: 'Weiterspielen',
  },

  end: {
    rematch: 'Revanche',
    playOn: 'Mischen und weiter',
    soFar: 'Siege bisher',
    shape: 'Wer wie viele Karten hatte, Runde für Runde',
    turns: (count) => plural(count, { one: 'Runde', other: 'Runden' }),
    wars: (count) => plural(count, { one: 'Krieg', other: 'Kriege' }),
    biggestHaul: 'Größte Beute',
    newRecord: 'Neuer Rekord!',
  },

  start: {
    tagline: ({ score, wins }) =>
      score === 'rank'
        ? `Deckt je eine Karte auf. Die ${wins === 'high' ? 'höhere' : 'niedrigere'} gewinnt.`
        : `Deckt je zwei Karten auf. Die ${wins === 'high' ? 'größere' : 'kleinere'} Zahl gewinnt.`,
    name: (seat) => `Name für Spieler ${number(seat + 1)}`,
    isComputer: (seat) =>
      seat === 1 ? 'Gegen den Computer spielen' : `Der Computer ist Spieler ${number(seat + 1)}`,
    person: 'Mensch',
    addPlayer: 'Spieler dazu',
    removePlayer: (seat) => `Spieler ${number(seat + 1)} entfernen`,
    ways: 'Spielart',
    tiles: {
      classic: 'Normal',
      quick: 'Schnell',
    },
    minutes: (count) => `${number(count)} min`,
    deal: 'Austeilen',
    badLink: (why) => `Mit diesem Link stimmt etwas nicht. ${why}`,
    clearLink: 'Verteilung verwerfen',
    continueGame: 'Weiterspielen',
    whoAndWhere: (seats, turn) => say`${names(seats)}, Runde ${number(turn)}`,
    about: {
      classic: 'Es geht weiter, bis jemand alle Karten hat.',
      limit: (count) => `Wer nach ${turns(count)} mehr Karten hat, gewinnt.`,
      once: 'Jede Karte spielt einmal. Wer mehr bekommt, gewinnt.',
    },
    badDeal: (why) => `Mit der Verteilung unter „Lehrkräfte“ stimmt etwas nicht. ${why}`,
    regulars: 'Haben hier schon gespielt',
    animalOf: (seat) => `Tier für Spieler ${number(seat + 1)}`,
    pickAnimal: 'Such dir ein Tier aus',
    noAnimal: 'Kein Tier',
    animals: {
      fox: 'Fuchs',
      owl: 'Eule',
      cat: 'Katze',
      dog: 'Hund',
      lion: 'Löwe',
      tiger: 'Tiger',
      panda: 'Panda',
      frog: 'Frosch',
      monkey: 'Affe',
      rabbit: 'Hase',
      unicorn: 'Einhorn',
      penguin: 'Pinguin',
    },
    rest: 'Weitere Auswahl',
    leaveLesson: 'Diese Übung verlassen',
    notKept: 'Antworten werden nur gespeichert, wenn ein Name dasteht.',
    addInitial: (name) =>
      `Zwei heißen ${name}. Ergänze einen Anfangsbuchstaben, um sie zu unterscheiden.`,
  },

  deal: {
    numbered: (deal) => `Verteilung ${deal}`,
    playedOn: (deal) => `Verteilung ${deal}, fortgesetzt`,
    setUp: 'Eigene Verteilung',
    titleLine: (where, text) => `${at(where)}, ${quote(text)}, gilt als Titel.`,
    warning(warning) {
      if (warning.code === 'title-is-cards')
        return `${at(warning.where)} sieht nach Karten aus, wird als Titel aber nicht gespielt.`;
      const readings = [
        `eine Zeile pro Person (${warning.asRows})`,
        `Spalten oder Listen (${warning.asOther})`,
      ];
      const how = (warning.rowsWin ? readings : readings.reverse()).join(', nicht als ');
      return `Der Text ist mehrdeutig. Er wird gelesen als ${how}. Eindeutig wird er, wenn jede Zeile mit Name und Doppelpunkt beginnt.`;
    },
  },

  rules: {
    title: 'Hausregeln',
    standard: 'Standard',
    changed: (count) => `${number(count)} geändert`,
    setBy: (way) => `„${way}“ legt diese Regeln für das eigene Spiel fest:`,
    backToStandard: 'Zurücksetzen',
    groups: { cards: 'Die Karten', turn: 'Eine Runde', war: 'Ein Krieg', end: 'Das Ende' },
    numberOfTurns: 'Anzahl der Runden',
    limitNote: 'Dann gewinnt, wer die meisten Karten hat',
    limitRange: (most) => `Das muss eine ganze Zahl von 1 bis ${number(most)} sein.`,
    noLimit: 'Unbegrenzt',
    change: (title, value) => `${title}: ${value}`,
    titles: {
      players: 'Spieler',
      deck: 'Karten',
      jokers: 'Joker',
      aces: 'Asse',
      score: 'Was verglichen wird',
      wins: 'Welche Karte gewinnt',
      'won-cards': 'Gewonnene Karten',
      pickup: 'Einsammeln',
      'face-down': 'Verdeckt im Krieg',
      'war-with': 'Wer im Krieg mitspielt',
      'short-war': 'Zu wenige Karten im Krieg',
      'turn-limit': 'Spieldauer',
    },
    values: {
      players: { 2: 'Zwei', 3: 'Drei', 4: 'Vier' },
      deck: {
        '2-A': '2 bis Ass',
        '6-A': '6 bis Ass',
        '7-A': '7 bis Ass',
        '9-A': '9 bis Ass',
        '2-10': '2 bis 10',
        'A-10': 'Ass bis 10',
        'A-9': 'Ass bis 9',
      },
      jokers: { 0: 'Keine', 2: 'Zwei' },
      aces: {
        high: 'Hoch',
        low: 'Niedrig',
        'lose-to-two': 'Hoch, aber unter der 2',
        'lose-to-lowest': 'Unter der kleinsten Karte',
      },
      score: {
        rank: 'Je eine Karte',
        sum: 'Zwei Karten, plus',
        difference: 'Zwei Karten, minus',
        product: 'Zwei Karten, mal',
        digits: 'Zwei Karten, als Ziffern',
        fraction: 'Zwei Karten, als Bruch',
      },
      wins: { high: 'Die höhere', low: 'Die niedrigere (Frieden)' },
      'won-cards': {
        under: 'Kommen unter den Stapel',
        shuffled: 'Werden später gemischt',
        kept: 'Bleiben liegen: einmal durch',
      },
      pickup: {
        'winner-first': 'Eigene Karten zuerst',
        'loser-first': 'Eigene Karten zuletzt',
        'seat-order': 'Die von Spieler 1 zuerst',
        shuffled: 'Gemischt',
        'as-played': 'Wie sie gelegt wurden',
        'high-first': 'Höchste zuerst',
      },
      'face-down': { 0: 'Keine', 1: '1 Karte', 2: '2 Karten', 3: '3 Karten', 4: '4 Karten' },
      'war-with': { all: 'Alle', tied: 'Nur wer gleichauf ist' },
      'short-war': {
        match: 'Alle legen weniger',
        lose: 'Du verlierst',
        'last-card': 'Deine letzte Karte gilt weiter',
        draw: 'Unentschieden',
      },
    },
    cautions: {
      unfair: 'So ist ein Platz im Vorteil, und viele Spiele enden nie.',
      tableLeft: 'Ab und zu kann niemand legen, und dann ist das Spiel aus.',
      draws: 'So enden viele Spiele unentschieden.',
    },
    idle: (what, why) =>
      `${what} ändert nichts, wenn ${
        {
          'two-players': 'nur zwei spielen',
          'two-cards-up': 'zwei Karten offen liegen und das Ass 1 zählt',
          'no-aces': 'keine Asse im Spiel sind',
          'no-twos': 'keine Zweien im Spiel sind',
          'given-piles': 'die Stapel vorgegeben sind',
          'never-replayed': 'gewonnene Karten nie gespielt werden',
          'no-face-down': 'keine Karten verdeckt gelegt werden',
          'over-sooner': 'die Karten schon früher ausgehen',
        }[why]
      }.`,
    thisChoice: 'Das',
    more: 'Weitere Regeln',
  },

  help: {
    title: 'Spielregeln',
    houseRule: 'Hausregel',
    deck: (count, ranks) => `${cards(count)}, von ${ranks}, werden gemischt und verteilt.`,
    numbers: (highest) => `1 bis ${number(highest)}`,
    players: (count, each) =>
      `Alle ${number(count)} bekommen je ${cards(each)}. Wer keine mehr hat, ist raus.`,
    jokers: 'Die beiden Joker sind höher als alle anderen Karten.',
    score: {
      rank: 'Alle decken ihre oberste Karte auf. Die Farbe zählt nie.',
      sum: 'Alle decken zwei Karten auf und zählen sie zusammen.',
      difference: 'Alle decken zwei Karten auf und ziehen die kleinere Zahl von der größeren ab.',
      product: 'Alle decken zwei Karten auf und nehmen die Zahlen mal.',
      digits: 'Alle decken zwei Karten auf: Die erste zeigt die Zehner, die zweite die Einer.',
      fraction: 'Alle decken zwei Karten auf: Die kleinere ist der Zähler, die größere der Nenner.',
    },
    wins: {
      high: 'Der höchste Wert gewinnt die Karten auf dem Tisch.',
      low: 'Der niedrigste Wert gewinnt die Karten auf dem Tisch.',
    },
    aces: {
      high: 'Das Ass ist hoch, höher als der König.',
      low: 'Das Ass ist niedrig, niedriger als die 2.',
      'lose-to-two': 'Das Ass ist hoch, aber niedrig, wenn eine 2 offen liegt.',
      'lose-to-lowest':
        'Das Ass ist hoch, aber niedrig, wenn die kleinste Karte des Spiels offen liegt.',
    },
    aceIsOne: 'Das Ass wird als 1 gezeigt und ist die kleinste Karte.',
    values: 'Das Ass zählt 1, der Bube 11, die Dame 12, der König 13 und der Joker 14.',
    wonCards: {
      under: 'Gewonnene Karten kommen unter den eigenen Stapel.',
      shuffled:
        'Gewonnene Karten kommen auf eine Ablage. Ist dein Stapel leer, mischst du sie und spielst damit weiter.',
      kept: 'Gewonnene Karten kommen auf eine Ablage und werden nicht mehr gespielt.',
    },
    pickup: {
      'winner-first': 'Wer gewinnt, sammelt die eigenen Karten zuerst ein.',
      'loser-first': 'Wer gewinnt, sammelt die eigenen Karten zuletzt ein.',
      'seat-order': 'Die Karten von Spieler 1 werden zuerst eingesammelt.',
      shuffled: 'Die Karten werden beim Einsammeln gemischt.',
      'as-played': 'Die Karten werden so eingesammelt, wie sie gelegt wurden.',
      'high-first': 'Die höchsten Karten werden zuerst eingesammelt.',
    },
    war: (laying) =>
      `Bei Gleichstand gibt es Krieg! Alle legen ${laying}. Die neuen Karten entscheiden, wer alles bekommt.`,
    warWith: {
      all: 'Im Krieg spielen alle mit, nicht nur, wer gleichauf ist.',
      tied: 'Im Krieg spielt nur mit, wer gleichauf ist.',
    },
    shortWar: (rule, full) =>
      ({
        match: `Hat jemand für einen Krieg weniger als ${cards(full)}, legen alle nur so viele, wie diese Person hat. Wer gar nicht legen kann, ist raus.`,
        lose: `Wer für einen Krieg weniger als ${cards(full)} hat, ist raus. Haben alle zu wenige, gewinnt der größte Stapel.`,
        'last-card': `Wer für einen Krieg weniger als ${cards(full)} hat, legt alle übrigen. Was offen liegt, gilt bis zum Ende des Krieges.`,
        draw: `Hat jemand für einen Krieg weniger als ${cards(full)}, endet das Spiel unentschieden.`,
      })[rule],
    end: (onceThrough, limit) =>
      `Es gewinnt, wer ${onceThrough ? 'am Ende die meisten Karten gesammelt hat' : 'alle Karten bekommt'}${limit === 'none' ? '' : ` oder nach ${turns(limit)} die meisten hat`}.`,
    keys: (keys) =>
      `Tippe zum Aufdecken auf deinen Stapel. Auf der Tastatur stehen ${list(keys)} für die Stapel, und die Leertaste deckt für alle auf.`,
    smallerWar: null,
  },

  menu: {
    title: 'Menü',
    language: 'Sprache',
    theme: 'Tisch',
    themes: { system: 'Wie das Gerät', light: 'Hell', dark: 'Dunkel' },
    speed: 'Tempo bei „Auto“',
    pauseForWars: 'Pause bei Krieg',
    pauseForWarsNote: '„Auto“ überlässt dir jeden Krieg',
    faceToFace: 'Gegenüber sitzen',
    faceToFaceNote: 'Leg das Gerät flach hin: Alle sehen ihren Platz richtig herum',
    settings: 'Einstellungen',
  },

  install: {
    title: 'Installieren',
    onApple:
      'Tippe in Safari auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Öffne „Krieg“ dort einmal mit Internet, danach läuft es auch ohne. Im Stummmodus bleiben seine Töne aus.',
    saves:
      'Das Spiel auf dem Startbildschirm hat einen eigenen Speicher, der am Anfang leer ist. Nimm deine Daten mit: hier mit „Exportieren“, dort mit „Importieren“. Beides steht im Menü.',
  },

  loading: {
    wait: 'Wird geladen …',
    failed:
      'Ein Teil des Spiels konnte nicht geladen werden. Prüfe die Verbindung oder lade die Seite neu.',
    retry: 'Erneut versuchen',
  },

  sheets: {
    close: (title) => `${title} schließen`,
    done: 'Fertig',
    print: 'Drucken',
    cancel: 'Abbrechen',
    dismiss: 'Schließen',
    messages: 'Meldungen',
    leave: 'Dieses Spiel verlassen?',
    leaveWhy: 'Dein Spiel ist noch nicht zu Ende und geht dann verloren.',
    startNew: 'Neues Spiel',
    copyThis: 'Zum Kopieren',
    copyByHand:
      'Dieser Browser lässt die Seite nichts kopieren. Markiere den Text und kopiere ihn selbst.',
    linkCopied: 'Link kopiert',
  },

  history: {
    title: 'Verlauf',
    copy: 'Kopieren',
    copied: 'Protokoll kopiert',
    log: 'Protokoll',
    earlier: 'Kopiere das Protokoll, um die früheren Runden zu sehen.',
    empty: 'Es wurde noch keine Runde gespielt.',
    timeline: 'Zeitleiste',
    after: (turn, held) => `Nach Runde ${number(turn)}: ${held.join(', ')}`,
    aWar: 'ein Krieg',
  },

  odds: {
    title: 'Chancen',
    how: 'Für die Chancen zählt, wer welche Karten hat, aber nicht die Reihenfolge. Sie verraten also nichts.',
    chance: 'Siegchance',
    rough: 'Grobe Chance',
    working: (title) => `${title}: wird berechnet`,
    nobody: (share) => `niemand ${share}`,
    failed: 'Nicht berechenbar',
    failedWhy: () =>
      'Die Chancen brauchen Web Worker und WebAssembly, und dieser Browser konnte sie nicht ausführen.',
    chances: (title, chances) => `${title}: ${chances}`,
  },

  problems: {
    'not-a-card': ({ where, text }) =>
      `${at(where)}: ${quote(text)} ist keine Karte. Schreibe 2–10, J (Bube), Q (Dame), K, A oder Joker, mit oder ohne Farbe.`,
    'one-for-ace': ({ where, text }) =>
      `${at(where)}: ${quote(text)} ist keine Karte. Schreibe A für ein Ass.`,
    'one-for-high-ace': ({ where, text }) =>
      `${at(where)}: ${quote(text)} ist keine Karte, solange Asse hoch sind. Schreibe A für ein Ass, oder stelle Asse in den Hausregeln auf niedrig.`,
    'foreign-card': ({ where, text, letter }) =>
      `${at(where)}: ${quote(text)} gilt nicht, denn Karten werden hier englisch geschrieben. Schreibe ${letter} für diesen Wert.`,
    'as-twice': ({ where, text }) =>
      `${at(where)}: ${quote(text)} ist das Pik-Ass und kommt zweimal vor. Schreibe A für ein Ass.`,
    'card-twice': ({ where, text }) =>
      `${at(where)}: ${quote(text)} kommt zweimal vor, aber jede Karte gibt es nur einmal.`,
    'fifth-of-rank': (card) =>
      `${at(card.where)}: ${quote(card.text)} ist die fünfte Karte mit dem Wert ${rank(card.rank)}, aber es gibt nur vier.`,
    'third-joker': ({ where, text }) =>
      `${at(where)}: ${quote(text)} ist der dritte Joker, aber es gibt nur zwei.`,
    'short-pile': ({ where, player, has, needs }) =>
      `${at(where)}: Der Stapel von Spieler ${player} ${has === 0 ? 'ist leer' : 'hat nur eine Karte'}. Für eine Runde braucht man ${cards(needs)}.`,
    'no-piles': ({ players }) => `Es gibt keine Stapel. ${howToWrite(players)}`,
    'pile-count': ({ where, found, players }) =>
      `${at(where)}: Der Text enthält ${number(found)} Stapel. ${howToWrite(players)}`,
    'cards-in-name': ({ where, text }) =>
      `${at(where)}: ${quote(text)} steht wie ein Name vor einem Doppelpunkt, enthält aber Karten. Gib jedem Stapel eine eigene Zeile mit nur einem Doppelpunkt.`,
    'cards-as-name': ({ where, text }) =>
      `${at(where)}: ${quote(text)} steht wie ein Name vor einem Doppelpunkt, besteht aber nur aus Karten. Schreibe zuerst den Namen oder lass den Doppelpunkt weg.`,
    'not-a-count': ({ where, text }) =>
      `${at(where)}: Statt ${quote(text)} muss hier stehen, wie viele Karten der nächste Stapel hat.`,
    'short-count': ({ where, count, found }) =>
      `${at(where)}: Als Anzahl steht da ${number(count)}, aber der Text endet nach ${cards(found)}.`,
    'deal-too-long': () => 'Der Text hat über 64 KiB. Das ist viel zu lang für eine Verteilung.',
    'empty-file': () => 'Diese Datei ist leer oder nicht lesbar.',
    'pile-missing': ({ key }) => `${key} fehlt, aber alle brauchen einen Stapel.`,
    'pile-extra': ({ key, players }) =>
      `${key} ist ein Stapel zu viel für ${number(players)} Personen.`,
    'not-a-set': ({ text }) =>
      `facts muss eine Auswahl wie add-10, doubles oder times-2,5,10 sein, nicht ${quote(text)}.`,
    'not-with-facts': ({ key }) =>
      `${key} passt nicht zu facts, denn das bringt eigene Karten und Regeln mit.`,
    'not-with-choose': ({ key }) =>
      `${key} passt nicht zu choose=3: In Taktik zählt je eine Karte, Gewonnenes wird behalten, und es gibt keine Fragen.`,
    'empty-link': () => 'Dieser Link enthält weder eine Verteilung noch Regeln.',
    'not-a-choice': ({ key, text, choices }) =>
      `Für ${key} geht ${quote(text)} nicht. Möglich sind: ${choices.join(', ')}.`,
    'not-a-number': ({ key, text, most }) =>
      `${key ?? 'Das'} muss eine ganze Zahl von 1 bis ${number(most)} sein${text.trim() && `, nicht ${quote(text)}`}.`,
    'export-too-long': () => 'Sie ist über 512 MB groß, und das ist kein Export.',
    'not-an-export': () => 'Das ist keine Exportdatei von „Krieg“.',
    'cut-short': () => 'Sie ist beschädigt oder unvollständig.',
    'newer-version': () => 'Sie stammt aus einer neueren Version von „Krieg“.',
    'bad-field': ({ field }) => `Das Feld ${quote(field)} fehlt oder ist falsch.`,
    'wrong-cards': () => 'Die Karten passen nicht zur Nummer der Verteilung.',
    unreachable: () => 'Sie enthält einen Spielstand, zu dem dieses Spiel nie kommt.',
    'not-a-fact': ({ text }) =>
      `${quote(text)} ist keine Aufgabe für eine Liste. Schreib 3p4, 9m4, 7x8 oder 56d7, mit Zahlen wie in den Reihen.`,
    'bad-list': ({ least, most }) =>
      `Eine Liste braucht ${least} bis ${most} verschiedene Aufgaben derselben Rechenart.`,
    'rival-alone': () => 'rival braucht choose=3, denn nur in Taktik gibt es Gegner.',
  },

  sums: {
    names: {
      sum: 'Plus',
      difference: 'Minus',
      product: 'Mal',
      quotient: 'Geteilt',
      digits: 'Stellenwert',
      fraction: 'Brüche',
    },
    signs: { sum: '+', difference: '−', product: '·', quotient: ':' },
    digits: (x, y) => `${x} Zehner ${y} Einer`,
  },

  results: {
    wins: (seat) => `Spieler ${number(seat + 1)} gewinnt`,
    draws: 'Unent\u00adschieden',
    endless: 'Endlos',
    over: (count) => `über ${number(count)}`,
  },

  playerCard: {
    last: (day) => `zuletzt am ${day}`,
    partners: (partners) => `mit ${list(partners)}`,
  },

  lessonCode: {
    qr: 'QR-Code des Links',
    typed: 'Code der Übung:',
    open: 'Übung öffnen',
  },
} satisfies Messages;
