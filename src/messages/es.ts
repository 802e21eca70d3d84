// Spanish, written by a model and not yet reviewed by a native speaker.
import type { Warning } from '../formats/deal-text.ts';
import type { Where } from '../formats/input-error.ts';
import { quote } from '../formats/printable.ts';
import { JACK, type Rank, type Suit } from '../rules/card.ts';
import type { HouseRules } from '../rules/house-rules.ts';
import type { NoEffectReason } from '../rules/ineffective-rules.ts';
import type { Seat } from '../rules/seats.ts';
import type { Messages } from './en.ts';
import { capital, grammar } from './grammar.ts';
import { say, type Phrase } from './phrase.ts';

type Seats = readonly Seat[];

export const article = (name: string): string =>
  /^(Robot( \d)?|Jugador \d)$/.test(name) ? 'el ' : '';
export const to = (name: string): string => (article(name) ? 'al ' : 'a ');
export const { number, ungrouped, percent, plural, list, names, player } = grammar('es', article);
export const cards = (count: number): string =>
  plural(count, { one: '# carta', other: '# cartas' });
export const turns = (count: number): string =>
  plural(count, { one: '# ronda', other: '# rondas' });
export const games = (count: number): string =>
  plural(count, { one: '# partida', other: '# partidas' });
const rank = (value: Rank): string =>
  ['jota', 'reina', 'rey', 'as', 'comodín'][value - JACK] ?? String(value);
const ranks = (value: Rank): string =>
  ['jotas', 'reinas', 'reyes', 'ases', 'comodines'][value - JACK] ??
  ['unos', 'doses', 'treses', 'cuatros', 'cincos', 'seises', 'sietes', 'ochos', 'nueves', 'dieces'][
    value - 1
  ] ??
  String(value);
export const isFeminine = (score: string): boolean => score === 'jota' || score === 'reina';
/** A fraction takes no article. */
export const the = (score: string): string =>
  score.includes('/') ? score : `${isFeminine(score) ? 'la' : 'el'} ${score}`;
const toThe = (score: string): string => `a ${the(score)}`.replace(/^a el /, 'al ');
const verb = (seats: Seats, one: string, other: string): string =>
  plural(seats.length, { one, other });
const at = (where: Where): string => (typeof where === 'number' ? `Línea ${where}` : where);
const howToWrite = (players: number): string =>
  `Escribe ${players}, uno por línea o separados por "/".`;
const SUITS = { S: 'picas', H: 'corazones', D: 'diamantes', C: 'tréboles' };
export const STORAGE = {
  full: 'el almacenamiento de este navegador está lleno',
  blocked: 'el almacenamiento de este navegador está bloqueado',
  lost: 'se ha perdido la conexión con el almacenamiento de este navegador',
  newer: 'lo guardado aquí es de una versión más nueva de Guerra y se deja como está',
};

export const es = {
  language: 'es',
  ungrouped,
  number,
  percent,
  list,
  cards,
  turns,
  games,
  war: 'Guerra',
  player: (seat: Seat) => `Jugador ${seat + 1}`,
  // "Ordenador" and "computadora" are each regional.
  computer: 'Robot',

  card: {
    rank,
    letter: (value: Rank) => ['J', 'Q', 'K', 'A', '★'][value - JACK] ?? String(value),
    name: (value: Rank, suit: Suit | null) =>
      capital(suit ? `${rank(value)} de ${SUITS[suit]}` : rank(value)),
    minus: (value) => `menos ${value}`,
  },

  turn: {
    against: (scores: readonly string[]) => capital(scores.join(' contra ')),
    tieOfRanks: (count: number, value: Rank) =>
      `${['Dos', 'Tres', 'Cuatro'][count - 2] ?? ''} ${ranks(value)}`,
    tieOfScores: (scores: readonly string[]) => `Empate a ${scores.join(' = ')}`,
    laying: (down: number, up: number) =>
      down === 0 ? `${up} boca arriba` : `${down} boca abajo y ${up} boca arriba`,
    allLay: (tie: string, laying: string) => say`${tie}. Cada cual pone ${laying}.`,
    someLay: (tie: string, seats: Seats, laying: string) =>
      say`${tie}. ${names(seats)} ponen ${laying}.`,
    staysUp: (tie: string, short: Seat, other: Seat, laying: string) =>
      say`${tie}. ${player(short)} no tiene más y sigue con esa carta; ${player(other)} pone ${laying}.`,
    allLayFewer: (tie: string, short: Seat, held: number, laying: string) =>
      say`${tie}. ${player(short)} solo tiene ${cards(held)}: cada cual pone ${laying}.`,
    oneLaysFewer: (tie: string, short: Seat, held: number, other: Seat, laying: string) =>
      say`${tie}. ${player(short)} solo puede poner ${cards(held)}; ${player(other)} pone ${laying}.`,
    takes: (seat: Seat, count: number, inWar: boolean) =>
      say`${player(seat)} se lleva ${cards(count)}${inWar ? ' en la guerra' : ''}`,
    beats: (best: string, other: string | null, takes: Phrase) =>
      say`${other === null ? `Gana ${the(best)}` : `${capital(the(best))} gana ${toThe(other)}`}: ${takes}.`,
    forfeits: (tie: string, seats: Seats, haveNone: boolean, takes: Phrase) =>
      say`${tie}, pero ${names(seats)} no ${verb(seats, 'tiene', 'tienen')} ${haveNone ? 'cartas' : 'suficientes cartas'} para la guerra: ${takes}.`,
    cannotFight: (tie: string, seats: Seats) =>
      say`${tie}, pero ${names(seats)} no ${verb(seats, 'puede', 'pueden')} completar la guerra.`,
    nobodyFights: (tie: string, players: number, haveNone: boolean) =>
      say`${tie}, y nadie ${players === 2 ? '' : 'en la guerra '}tiene ${haveNone ? 'cartas' : 'suficientes cartas'} para ${players === 2 ? 'la guerra' : 'seguir'}.`,
    out: (seats: Seats) => say`${names(seats)} ${verb(seats, 'queda', 'quedan')} fuera.`,
  },

  ending: {
    noWar: 'Quienes empataron no tenían cartas suficientes para la guerra.',
    wins: (seat: Seat) => say`Gana ${player(seat)}`,
    draw: 'Hay empate',
    endless: 'Este reparto no termina nunca',
    lead: (seat: Seat, counts: readonly number[]) =>
      say`${player(seat)} tiene más cartas: ${counts.join(' a ')}`,
    level: (seats: Seats, players: number, count: number) =>
      players === 2
        ? say`cada cual tiene ${cards(count)}`
        : say`${names(seats)} empatan a ${cards(count)}`,
    hasAll: (seat: Seat) => say`${player(seat)} tiene todas las cartas.`,
    playedOut: (lead: Phrase) => say`No se pueden jugar más rondas, y ${lead}.`,
    drawnTable: say`Nadie se lleva las cartas de la mesa.`,
    tableLeft: (lead: Phrase) =>
      say`Nadie se lleva las cartas de la mesa. La partida termina, y ${lead}.`,
    turnLimit: (lead: Phrase) => say`Era la última ronda, y ${lead}.`,
    stopped: (lead: Phrase) => say`La partida se paró aquí, y ${lead}.`,
    tooLong: (count: number) => say`Nadie ha ganado en ${turns(count)}.`,
    repeat: (turn: number) =>
      say`Los montones están igual que ${turn === 0 ? 'al principio' : `tras la ronda ${turn}`}, así que las mismas rondas se repetirían sin fin.`,
    leadOfMany: (seat, count, others, held) =>
      say`${player(seat)} tiene más cartas: ${count}, por delante ${names(others, (name) => (article(name) ? 'del ' : 'de '), held)}`,
  },

  log: {
    standardRules: 'reglas normales',
    givenPiles: 'Montones preparados',
    turn: (turn: number, rounds: readonly string[], outcome: Phrase) =>
      say`Ronda ${turn}: ${rounds.join(', guerra, ')}. ${outcome}`,
    round: (plays: readonly string[]) => plays.join(' vs. '),
    reshuffled: (play: string) => `${play} (tras mezclar)`,
    end: (headline: Phrase, turnCount: number, wars: number, why: Phrase) =>
      say`${headline}: ${turns(turnCount)}, ${plural(wars, { one: '# guerra', other: '# guerras' })}. ${why}`,
  },

  table: {
    unused: (count) =>
      `${plural(count, { one: 'Queda', other: 'Quedan' })} ${cards(count)} sin repartir.`,
    pile: (name: string, count: number) => `Voltear por ${article(name)}${name}, ${cards(count)}`,
    wonPile: (name: string, count: number) =>
      `${capital(article(name))}${name} ha ganado ${cards(count)}`,
    out: 'Fuera',
    leftOut: { 'not-tied': 'No va a la guerra', 'too-few': 'Le faltan cartas' },
    shuffles: 'Mezclando',
    warBanner: (wars: number) =>
      ['¡Guerra!', '¡Guerra doble!', '¡Guerra triple!'][wars - 1] ?? `¡Guerra ×${wars}!`,
    atStake: (count: number) => `${cards(count)} en juego`,
    captured: (value: Rank) =>
      `¡${capital(rank(value))} ${isFeminine(rank(value)) ? 'capturada' : 'capturado'}!`,
    firstFlip: (seats: Seats) =>
      seats.length > 2
        ? say`Cada cual toca su montón para voltear.`
        : say`${names(seats)} tocan su propio montón para voltear.`,
    firstFlipAlone: say`Toca tu montón para voltear. El robot voltea después.`,
    computersOnly: say`Solo juegan robots.`,
    shows: (seat: Seat, score: string) =>
      say`${player(seat)} saca ${isFeminine(score) ? 'una' : 'un'} ${score}.`,
    showsSum: (seat: Seat, sum: string) => say`${player(seat)} saca ${sum}.`,
    flipsNext: (seats: Seats) => say`${verb(seats, 'Le', 'Les')} toca ${names(seats, to)}.`,
    turn: (turn: number, limit: number | 'none') =>
      `Ronda ${number(turn)}${limit === 'none' ? '' : ` de ${number(limit)}`}`,
    houseRules: 'Reglas caseras',
    held: (counts: string) => `Cartas: ${counts}`,
    goOn: (button: string) => say`Solo quedan robots: toca «${button}» para seguir.`,
    toGo: (count: number) => (count === 1 ? '¡Queda la última ronda!' : `¡Quedan ${turns(count)}!`),
    stoppedAfter: (turn) => `Esta partida se detuvo tras la ronda ${number(turn)}.`,
  },

  controls: {
    flipAll: () => 'Voltear',
    undo: 'Deshacer',
    redo: 'Rehacer',
    autoplay: 'Auto',
    skip: 'Ir al final',
    stop: 'Parar: gana quien tenga más',
    stopLater: 'Tras la primera ronda',
    newGame: 'Nueva partida',
    copyLink: 'Copiar enlace',
    sound: 'Sonido',
    speeds: { 0.5: 'Lento', 1: 'Normal', 3: 'Rápido', 10: 'Máximo' },
    speed: 'Ritmo:',
    waiting: 'El modo Auto espera',
    playOn: 'Seguir jugando',
  },

  end: {
    rematch: 'Revancha',
    playOn: 'Mezclar y seguir',
    soFar: 'Victorias',
    shape: 'Cuántas cartas tenía cada cual, ronda a ronda',
    turns: (count: number) => plural(count, { one: 'Ronda', other: 'Rondas' }),
    wars: (count: number) => plural(count, { one: 'Guerra', other: 'Guerras' }),
    biggestHaul: 'Mayor botín',
    newRecord: '¡Nuevo récord!',
  },

  start: {
    tagline: ({ score, wins }: HouseRules) =>
      score === 'rank'
        ? `Cada cual voltea una carta. Gana la ${wins === 'high' ? 'mayor' : 'menor'}.`
        : `Cada cual voltea dos cartas. Gana el resultado ${wins === 'high' ? 'mayor' : 'menor'}.`,
    name: (seat: Seat) => `Nombre del jugador ${seat + 1}`,
    isComputer: (seat: Seat) =>
      seat === 1 ? 'Jugar contra el robot' : `Poner un robot como jugador ${seat + 1}`,
    person: 'Persona',
    addPlayer: 'Añadir jugador',
    removePlayer: (seat: Seat) => `Quitar al jugador ${seat + 1}`,
    ways: 'Modo de juego',
    tiles: {
      classic: 'Clásico',
      quick: 'Rápido',
    },
    minutes: (count: number) => `${count} min`,
    deal: 'Repartir',
    badLink: (why: string) => `Este enlace tiene un problema. ${why}`,
    clearLink: 'Quitar este reparto',
    continueGame: 'Seguir la partida',
    whoAndWhere: (seats: Seats, turn: number) => say`${names(seats)}, ronda ${number(turn)}`,
    about: {
      classic: 'Se juega hasta que alguien tiene todas las cartas.',
      limit: (count) => `Gana quien tenga más cartas tras ${turns(count)}.`,
      once: 'Cada carta se juega una vez. Gana quien se lleve más.',
    },
    badDeal: (why) => `El reparto de «Docentes» tiene un problema. ${why}`,
    regulars: 'Ya han jugado aquí',
    animalOf: (seat) => `Animal del jugador ${seat + 1}`,
    pickAnimal: 'Elige un animal',
    noAnimal: 'Sin animal',
    animals: {
      fox: 'Zorro',
      owl: 'Búho',
      cat: 'Gato',
      dog: 'Perro',
      lion: 'León',
      tiger: 'Tigre',
      panda: 'Panda',
      frog: 'Rana',
      monkey: 'Mono',
      rabbit: 'Conejo',
      unicorn: 'Unicornio',
      penguin: 'Pingüino',
    },
    rest: 'Otras opciones',
    leaveLesson: 'Salir de esta lección',
    notKept: 'Solo se guardan las respuestas de quien tiene nombre.',
    addInitial: (name) => `Dos jugadores se llaman ${name}. Añade una inicial para distinguirlos.`,
  },

  deal: {
    numbered: (deal: number) => `Reparto ${deal}`,
    playedOn: (deal: number) => `Reparto ${deal}, continuado`,
    setUp: 'Reparto preparado',
    titleLine: (where: Where, text: string) => `${at(where)}: ${quote(text)} se toma como título.`,
    warning(warning: Warning): string {
      if (warning.code === 'title-is-cards')
        return `${at(warning.where)}: parecen cartas, pero es un título y no se juega.`;
      const readings = [
        `una fila por jugador (${warning.asRows})`,
        `columnas o listas (${warning.asOther})`,
      ];
      const how = (warning.rowsWin ? readings : readings.reverse()).join(', no como ');
      return `El texto es ambiguo. Se lee como ${how}. Para evitar dudas, empieza la fila de cada montón con un nombre y dos puntos.`;
    },
  },

  rules: {
    title: 'Reglas caseras',
    standard: 'normales',
    changed: (count: number) => plural(count, { one: '# cambio', other: '# cambios' }),
    setBy: (way) => `«${way}» fija estas reglas para su partida:`,
    backToStandard: 'Volver a las normales',
    groups: { cards: 'Las cartas', turn: 'Una ronda', war: 'Una guerra', end: 'El final' },
    numberOfTurns: 'Número de rondas',
    limitNote: 'Después gana quien tenga más cartas',
    limitRange: (most: number) => `Debe ser un número entero del 1 al ${number(most)}.`,
    noLimit: 'Sin límite',
    change: (title: string, value: string) => `${title}: ${value.toLowerCase()}`,
    titles: {
      players: 'Jugadores',
      deck: 'Baraja',
      jokers: 'Comodines',
      aces: 'Ases',
      score: 'Qué se compara',
      wins: 'Carta que gana',
      'won-cards': 'Cartas ganadas',
      pickup: 'Orden al recoger',
      'face-down': 'Boca abajo en la guerra',
      'war-with': 'Quién va a la guerra',
      'short-war': 'Si faltan cartas para la guerra',
      'turn-limit': 'Límite de rondas',
    },
    values: {
      players: { 2: 'Dos', 3: 'Tres', 4: 'Cuatro' },
      deck: {
        '2-A': 'Del 2 al as',
        '6-A': 'Del 6 al as',
        '7-A': 'Del 7 al as',
        '9-A': 'Del 9 al as',
        '2-10': 'Del 2 al 10',
        'A-10': 'Del as al 10',
        'A-9': 'Del as al 9',
      },
      jokers: { 0: 'Ninguno', 2: 'Dos' },
      aces: {
        high: 'Altos',
        low: 'Bajos',
        'lose-to-two': 'Altos, salvo ante un dos',
        'lose-to-lowest': 'Altos, salvo ante la más baja',
      },
      score: {
        rank: 'Una carta',
        sum: 'Dos cartas, sumadas',
        difference: 'Dos cartas, restadas',
        product: 'Dos cartas, multiplicadas',
        digits: 'Dos cartas, como cifras',
        fraction: 'Dos cartas, como fracción',
      },
      wins: { high: 'La mayor', low: 'La menor (Paz)' },
      'won-cards': {
        under: 'Van debajo de tu montón',
        shuffled: 'Vuelven tras mezclarse',
        kept: 'Se guardan: una vuelta',
      },
      pickup: {
        'winner-first': 'Primero las de quien gana',
        'loser-first': 'Al final las de quien gana',
        'seat-order': 'Primero las del jugador 1',
        shuffled: 'Mezcladas',
        'as-played': 'Como se jugaron',
        'high-first': 'Primero las más altas',
      },
      'face-down': { 0: 'Ninguna', 1: '1 carta', 2: '2 cartas', 3: '3 cartas', 4: '4 cartas' },
      'war-with': { all: 'Todos', tied: 'Solo quienes empatan' },
      'short-war': {
        match: 'Todos ponen menos',
        lose: 'Pierdes',
        'last-card': 'Sigues con tu última carta',
        draw: 'La partida acaba en empate',
      },
    },
    cautions: {
      unfair: 'Esto favorece a un puesto, y muchos repartos no terminan nunca.',
      tableLeft: 'A veces nadie puede ir a la guerra, y ahí termina la partida.',
      draws: 'Así muchas partidas acaban en empate.',
    },
    idle: (what: string, why: NoEffectReason) =>
      `${what} no tiene efecto ${
        {
          'two-players': 'con dos jugadores',
          'two-cards-up': 'con dos cartas boca arriba, donde el as vale 1',
          'no-aces': 'en una baraja sin ases',
          'no-twos': 'en una baraja sin doses',
          'given-piles': 'con montones preparados',
          'never-replayed': 'si las cartas ganadas no vuelven a jugarse',
          'no-face-down': 'si no se ponen cartas boca abajo',
          'over-sooner': 'si las cartas se acaban antes',
        }[why]
      }.`,
    thisChoice: 'Esto',
    more: 'Más reglas',
  },

  help: {
    title: 'Cómo se juega',
    houseRule: 'Regla casera',
    deck: (count: number, range: string) =>
      `Se mezcla y se reparte una baraja de ${cards(count)}, ${range.toLowerCase()}.`,
    numbers: (highest: number) => `Del 1 al ${highest}`,
    players: (count: number, each: number) =>
      `Cada uno de los ${count} jugadores recibe ${cards(each)}. Quien se queda sin cartas, queda fuera.`,
    jokers: 'Los dos comodines valen más que cualquier otra carta.',
    score: {
      rank: 'Cada cual voltea su primera carta. El palo no importa.',
      sum: 'Cada cual voltea dos cartas y las suma.',
      difference: 'Cada cual voltea dos cartas y resta la menor de la mayor.',
      product: 'Cada cual voltea dos cartas y las multiplica.',
      digits: 'Cada cual voltea dos cartas: la primera da las decenas y la segunda, las unidades.',
      fraction: 'Cada cual voltea dos cartas: la menor es el numerador y la mayor, el denominador.',
    },
    wins: {
      high: 'El valor más alto se lleva las cartas de la mesa.',
      low: 'El valor más bajo se lleva las cartas de la mesa.',
    },
    aces: {
      high: 'El as es alto: vale más que el rey.',
      low: 'El as es bajo: vale menos que el dos.',
      'lose-to-two': 'El as es alto, pero es bajo si hay un dos a la vista.',
      'lose-to-lowest':
        'El as es alto, pero es bajo si está a la vista la menor carta de la baraja.',
    },
    aceIsOne: 'El as aparece como un 1, la carta más baja.',
    values: 'El as vale 1; la jota, 11; la reina, 12; el rey, 13, y el comodín, 14.',
    wonCards: {
      under: 'Las cartas ganadas van debajo del montón de quien gana.',
      shuffled:
        'Las cartas ganadas van a un montón aparte, que se mezcla y se juega cuando se acaba el tuyo.',
      kept: 'Las cartas ganadas van a un montón aparte y no vuelven a jugarse.',
    },
    pickup: {
      'winner-first': 'Quien gana recoge primero sus propias cartas.',
      'loser-first': 'Quien gana recoge sus propias cartas al final.',
      'seat-order': 'Se recogen primero las cartas del jugador 1.',
      shuffled: 'Se mezclan al recogerlas.',
      'as-played': 'Se recogen en el orden en que se jugaron.',
      'high-first': 'Se recogen primero las más altas.',
    },
    war: (laying: string) =>
      `Si hay empate, ¡guerra! Cada cual pone ${laying}, y las nuevas cartas deciden quién se las lleva todas.`,
    warWith: {
      all: 'Todos van a la guerra, no solo quienes empatan.',
      tied: 'Solo van a la guerra quienes empatan.',
    },
    shortWar: (rule: HouseRules['short-war'], full: number) =>
      `Si alguien tiene menos de ${cards(full)} para una guerra, ${
        {
          match: 'todos ponen tantas como le queden. Quien no puede poner ninguna queda fuera.',
          lose: 'queda fuera. Si a todos les faltan cartas, gana el montón más grande.',
          'last-card':
            'pone todas las que tiene, y sigue con lo que volteó hasta que acabe la guerra.',
          draw: 'la partida acaba en empate.',
        }[rule]
      }`,
    end: (onceThrough: boolean, limit: number | 'none') =>
      `Gana quien ${onceThrough ? 'se haya llevado más cartas cuando se acaben' : 'consiga todas las cartas'}${limit === 'none' ? '' : `, o quien tenga más tras ${turns(limit)}`}.`,
    keys: (keys: readonly string[]) =>
      `Toca tu montón para voltear. Con teclado, ${list(keys)} voltean cada montón, y Espacio los voltea todos.`,
    smallerWar: null,
  },

  menu: {
    title: 'Menú',
    language: 'Idioma',
    theme: 'Mesa',
    themes: { system: 'Según el sistema', light: 'Clara', dark: 'Oscura' },
    speed: 'Ritmo del modo Auto',
    pauseForWars: 'Pausa en las guerras',
    pauseForWarsNote: 'El modo Auto te deja jugar cada guerra',
    faceToFace: 'Cara a cara',
    faceToFaceNote: 'Pon la pantalla sobre la mesa: cada puesto mira a su jugador',
    settings: 'Ajustes',
  },

  install: {
    title: 'Instalar',
    onApple:
      'En Safari, toca Compartir y luego Añadir a pantalla de inicio (o Agregar a inicio). Abre Guerra allí una vez con conexión, y después ya no la necesita. El modo silencio apaga sus sonidos.',
    saves:
      'El juego de tu pantalla de inicio guarda sus propios datos y empieza vacío. Para llevarte los tuyos, usa Exportar aquí e Importar allí. Los dos están en el Menú.',
  },

  loading: {
    wait: 'Cargando…',
    failed:
      'No se pudo cargar una parte del juego. Revisa la conexión o vuelve a cargar la página.',
    retry: 'Reintentar',
  },

  sheets: {
    close: (title: string) => `Cerrar ${title}`,
    done: 'Listo',
    print: 'Imprimir',
    cancel: 'Cancelar',
    dismiss: 'Cerrar',
    messages: 'Mensajes',
    leave: '¿Dejar esta partida?',
    leaveWhy: 'La partida que estabas jugando no ha terminado y se perderá.',
    startNew: 'Empezar otra',
    copyThis: 'Copia esto',
    copyByHand: 'Este navegador no deja que la página copie. Selecciona el texto y cópialo tú.',
    linkCopied: 'Enlace copiado',
  },

  history: {
    title: 'Historial',
    copy: 'Copiar',
    copied: 'Registro copiado',
    log: 'Registro',
    earlier: 'Copia el registro para ver las rondas anteriores.',
    empty: 'Aún no se ha jugado ninguna ronda.',
    timeline: 'Línea de tiempo',
    after: (turn: number, held: readonly string[]) => `Tras la ronda ${turn}: ${held.join(', ')}`,
    aWar: 'una guerra',
  },

  odds: {
    title: 'Prob.',
    how: 'La probabilidad tiene en cuenta qué cartas tiene cada cual, pero no su orden, así que no revela nada.',
    chance: 'Probabilidad de ganar',
    rough: 'Probabilidad aprox.',
    working: (title: string) => `${title}: calculando`,
    nobody: (share: string) => `nadie ${share}`,
    failed: 'Cálculo imposible aquí',
    failedWhy: () =>
      'Las probabilidades necesitan web workers y WebAssembly, y este navegador no pudo ejecutarlos.',
    chances: (title: string, chances: string) => `${title}: ${chances}`,
  },

  problems: {
    'not-a-card': ({ where, text }) =>
      `${at(where)}: ${quote(text)} no es una carta; escribe 2–10, J, Q, K, A o Joker, con o sin palo.`,
    'one-for-ace': ({ where, text }) =>
      `${at(where)}: ${quote(text)} no es una carta; escribe A para el as.`,
    'one-for-high-ace': ({ where, text }) =>
      `${at(where)}: ${quote(text)} no es una carta si el as es alto; escribe A para el as, o elige el as bajo en las reglas caseras.`,
    'foreign-card': ({ where, text, letter }) =>
      `${at(where)}: ${quote(text)} no vale, porque aquí las cartas se escriben en inglés; escribe ${letter} para ese valor.`,
    'as-twice': ({ where, text }) =>
      `${at(where)}: ${quote(text)} es el as de picas, y aparece dos veces; escribe A para el as.`,
    'card-twice': ({ where, text }) =>
      `${at(where)}: ${quote(text)} aparece dos veces, y la baraja solo tiene una de cada carta.`,
    'fifth-of-rank': (card) =>
      `${at(card.where)}: ${quote(card.text)} es ${isFeminine(rank(card.rank)) ? 'la quinta' : 'el quinto'} ${rank(card.rank)}, y la baraja tiene cuatro de cada valor.`,
    'third-joker': ({ where, text }) =>
      `${at(where)}: ${quote(text)} es el tercer comodín, y la baraja tiene dos.`,
    'short-pile': ({ where, player, has, needs }) =>
      `${at(where)}: el montón del jugador ${player} ${has === 0 ? 'está vacío' : 'tiene una carta'}. Una ronda necesita ${cards(needs)}.`,
    'no-piles': ({ players }) => `No hay montones. ${howToWrite(players)}`,
    'pile-count': ({ where, found, players }) =>
      `${at(where)}: el texto tiene ${plural(found, { one: '# montón', other: '# montones' })}. ${howToWrite(players)}`,
    'cards-in-name': ({ where, text }) =>
      `${at(where)}: ${quote(text)} va antes de los dos puntos, como un nombre, pero contiene cartas. Pon cada montón en su propia línea, con un solo ":".`,
    'cards-as-name': ({ where, text }) =>
      `${at(where)}: ${quote(text)} va antes de los dos puntos, como un nombre, pero solo son cartas. Pon primero el nombre o quita los dos puntos.`,
    'not-a-count': ({ where, text }) =>
      `${at(where)}: ${quote(text)} debería ser el número de cartas del siguiente montón.`,
    'short-count': ({ where, count, found }) =>
      `${at(where)}: la cantidad indicada es ${count}, pero el texto termina tras ${cards(found)}.`,
    'deal-too-long': () => 'El texto supera los 64 KiB: es demasiado largo para un reparto.',
    'empty-file': () => 'Ese archivo está vacío o no se puede leer.',
    'pile-missing': ({ key }) => `Falta ${key}, y cada jugador necesita un montón.`,
    'pile-extra': ({ key, players }) => `${key} es un montón de más para ${players} jugadores.`,
    'not-a-set': ({ text }) =>
      `facts debe ser un grupo como add-10, doubles o times-2,5,10, no ${quote(text)}.`,
    'not-with-facts': ({ key }) =>
      `${key} no puede ir con facts, que trae sus propias cartas y reglas.`,
    'not-with-choose': ({ key }) =>
      `${key} no encaja con choose=3: en Táctica se compara una carta, las ganadas se guardan y no hay preguntas.`,
    'empty-link': () => 'Ese enlace no contiene ni reparto ni reglas.',
    'not-a-choice': ({ key, text, choices }) =>
      `${key} debe ser uno de estos valores: ${choices.join(', ')}; no ${quote(text)}.`,
    'not-a-number': ({ key, text, most }) =>
      `${key ?? 'Esto'} debe ser un número entero del 1 al ${number(most)}${text.trim() && `, no ${quote(text)}`}.`,
    'export-too-long': () => 'Supera los 512 MB, y ninguna exportación es tan grande.',
    'not-an-export': () => 'No es un archivo exportado de Guerra.',
    'cut-short': () => 'Está dañado o incompleto.',
    'newer-version': () => 'Es de una versión más nueva de Guerra.',
    'bad-field': ({ field }) => `Su campo ${quote(field)} falta o es incorrecto.`,
    'wrong-cards': () => 'Sus cartas no son las de su número de reparto.',
    unreachable: () => 'Está en un punto al que su partida nunca llega.',
    'not-a-fact': ({ text }) =>
      `${quote(text)} no es una operación que se pueda listar. Escribe 3p4, 9m4, 7x8 o 56d7, con números como los de las series.`,
    'bad-list': ({ least, most }) =>
      `Una lista necesita de ${least} a ${most} operaciones distintas, todas del mismo tipo.`,
    'rival-alone': () => 'rival necesita choose=3, porque solo Táctica tiene rivales.',
  },

  sums: {
    names: {
      sum: 'Sumar',
      difference: 'Restar',
      product: 'Multiplicar',
      quotient: 'Dividir',
      digits: 'Decenas',
      fraction: 'Fracciones',
    },
    signs: { sum: '+', difference: '−', product: '×', quotient: '÷' },
    digits: (x, y) =>
      `${plural(x, { one: '# decena', other: '# decenas' })} y ${plural(y, { one: '# unidad', other: '# unidades' })}`,
  },

  results: {
    wins: (seat: Seat) => `Gana jugador ${seat + 1}`,
    draws: 'Empates',
    endless: 'Sin fin',
    over: (count: number) => `más de ${count}`,
  },

  playerCard: {
    last: (day) => `la última, el ${day}`,
    partners: (partners) => `con ${list(partners)}`,
  },

  lessonCode: {
    qr: 'Código QR del enlace',
    typed: 'Código de la lección:',
    open: 'Abrir una lección',
  },
} satisfies Messages;
