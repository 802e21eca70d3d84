// Spanish: model-written, and not yet reviewed by a native speaker.
import { list, number, player, plural, the } from '../../../messages/es.ts';
import { capital } from '../../../messages/grammar.ts';
import { say } from '../../../messages/phrase.ts';
import type { HouseRules } from '../../../rules/house-rules.ts';
import type { Seat } from '../../../rules/seats.ts';
import type { en } from './en.ts';

const side = (left: boolean): string => (left ? 'izquierda' : 'derecha');

const ofThe = (score: string): string => `de ${the(score)}`.replace(/^de el /, 'del ');

/** As it is read at school: "un medio", "3 cuartos". */
function fractionAloud(top: string, bottom: string): string {
  const part = PARTS[Number(bottom) - 1];
  if (!part) return `${top} sobre ${bottom}`;
  return top === '1' ? `un ${part}` : `${top} ${part}s`;
}

const PARTS = [
  'entero',
  'medio',
  'tercio',
  'cuarto',
  'quinto',
  'sexto',
  'séptimo',
  'octavo',
  'noveno',
  'décimo',
  'onceavo',
  'doceavo',
  'treceavo',
  'catorceavo',
];

export const es = {
  practice: {
    title: '¿Quién gana?',
    asks: { nothing: 'Solo mirar', winner: 'Elegir quién gana', score: 'Dar tu resultado' },
    question: (against: string) => `${against}. Toca la carta que gana, o «¡Guerra!».`,
    questionOfPairs: (against: string) => `${against}. Toca las cartas que ganan, o «¡Guerra!».`,
    pick: (cardNames: readonly string[]) =>
      `${list(cardNames)} ${plural(cardNames.length, { one: 'gana', other: 'ganan' })}`,
    war: '¡Guerra!',
    opening: (tries: number): string => (tries % 2 === 1 ? '¡Buen intento!' : 'Mira otra vez.'),
    level: 'Están en el mismo lugar. ¿Qué pasa entonces?',
    order: (later: string, earlier: string, wins: HouseRules['wins']) =>
      `${capital(the(later))} va después ${ofThe(earlier)}. ¿Cuál es ${wins === 'high' ? 'mayor' : 'menor'}?`,
    among: (scores: readonly string[], wins: HouseRules['wins']) =>
      `Entre ${list(scores)}, ¿cuál es ${wins === 'high' ? 'mayor' : 'menor'}? ¿O hay empate?`,
    ownQuestion: (seat: Seat, sum: string) => say`${player(seat)}, ¿cuánto es ${sum}?`,
    answer: (name: string) => `Respuesta de ${name}`,
    tryAgain: (tries: number, seat: Seat) =>
      say`¡${tries % 2 === 1 ? 'Buen intento' : 'Mira otra vez'}, ${player(seat)}!`,
    check: 'Comprobar',
    erase: 'Borrar',
    typeANumber: 'Escribe un número entero y toca Comprobar.',
    hints: {
      sum: (x: number, y: number) => `Empieza en el ${x} y cuenta ${y} más.`,
      difference: (x, y) => `Tienes ${x} y quitas ${y}. ¿Cuánto queda?`,
      quotient: (x, y) => `Aquí hay ${x} puntos en grupos de ${y}. Cuenta los grupos.`,
      product: (x: number, y: number) =>
        `Cuenta ${plural(x, { one: '# fila', other: '# filas' })} de ${y}.`,
    },
    whichWay: {
      sum: (y, left) => `Para sumar ${y}, ve a la ${side(left)}.`,
      difference: (y, left) => `Para restar ${y}, ve a la ${side(left)}.`,
      product: (_, left) => `Signos ${left ? 'distintos' : 'iguales'}: ve a la ${side(left)}.`,
    },
    walk: (from, hops, size) =>
      `Desde el ${from}, da ${plural(hops, { one: 'un salto', other: '# saltos' })} de ${size}.`,
    minus: 'Menos',
    right: 'Correcto',
    report: 'Buen trabajo',
    knew: 'Te sabías',
    workedAt: 'Te esforzaste con',
    toPractise: 'Para practicar:',
    readAloud: 'Leer en voz alta',
    readAloudNote: 'El dispositivo lee cada pregunta y su resultado',
    aloud: (text: string) =>
      text
        .replaceAll(' + ', ' más ')
        .replaceAll(' − ', ' menos ')
        .replaceAll(' × ', ' por ')
        .replaceAll(' ÷ ', ' entre ')
        .replace(/ \((−\d+)\)/g, ', $1')
        .replace(/−(?=\d)/g, 'menos ')
        .replaceAll(' = ', ' igual a ')
        .replace(/(\d+)\/(\d+)/g, (_, top: string, bottom: string) => fractionAloud(top, bottom)),
    rightFirstTime: 'Bien a la primera',
    outOf: (some: number, all: number) => `${some} de ${all}`,
    gotRight: 'Acertaste',
  },

  maths: {
    game: 'Juego de cálculo',
    practice: 'Práctica',
    longer: 'Partida más larga',
    sets: {
      title: 'Operaciones',
      upTo: (most) => `Hasta ${most}`,
      within: (most) => `Hasta ${most}`,
      doubles: 'Dobles',
      integers: 'Números negativos',
      tables: 'Tablas',
      toTwelve: 'Hasta × 12',
      ofTables: (tables) =>
        `${tables.length === 1 ? 'Tabla' : 'Tablas'} del ${list(tables.map(String))}`,
      andMore: (named, count) => `${named} y ${count} más`,
    },
    title: 'Cálculo',
    helpDeck: (each, title) => `${title}: cada cual recibe cartas de números para ${each} jugadas.`,
    helpScore: {
      one: 'Cada cual voltea una carta.',
      two: 'Cada cual voltea dos cartas y calcula su resultado.',
    },
  },

  progress: {
    title: 'Progreso',
    none: 'Aún no hay respuestas',
    about: 'Las primeras respuestas se guardan en este dispositivo y no salen de él.',
    children: (count) => plural(count, { one: '# niño', other: '# niños' }),
    lastGames: 'Últimas partidas',
    toPractise: 'Para practicar',
    nothingToPractise: 'Nada que practicar.',
    known: 'Aprendido',
    notAsked: 'Aún sin preguntar',
    download: 'Descargar CSV',
    learning: 'Aprendiendo',
    howToBegin: [
      'En la pantalla de inicio, elige Cálculo y las operaciones que practicar.',
      'Cada niño escribe su nombre y pulsa Repartir.',
      'Vuelve aquí. Si jugaron en otros dispositivos, exporta desde cada uno y añade los archivos.',
    ],
    loading: 'Leyendo las respuestas…',
    class: 'Clase',
    child: 'Nombre',
    lastPlayed: 'Última partida',
    notPlayed: 'Aún no',
    recent: 'Últimos aciertos',
    facts: 'Operaciones',
    mostMissed: 'Las más falladas',
    practise: 'Practicar estas',
    playHere: 'Jugar aquí',
    addFiles: 'Añadir archivos',
    printAll: 'Imprimir todo',
    inShort: (known, learning, missed) =>
      `Se sabe ${plural(known, { one: '# operación', other: '# operaciones' })} de memoria, está aprendiendo ${number(learning)} y tiene ${number(missed)} para practicar.`,
    meanings: {
      known: ': bien y rápido, en dos días distintos',
      learning: ': bien hasta ahora, pero aún no de memoria',
      toPractise: ': fallada, y sin dos aciertos desde entonces',
      notAsked: ': no ha salido en ninguna partida',
    },
    scanAtHome:
      'Escanéalo con un móvil y jugad a la Guerra con estas operaciones. Es gratis y no necesita cuenta.',
  },

  recordSheet: {
    name: 'Hoja de registro',
    title: 'Guerra: hoja de registro',
    date: 'Fecha:',
    turn: 'Ronda',
    war: 'guerra',
    comparison: 'Comparación',
    missed: 'Un recuadro grueso marca lo que no salió a la primera.',
    leftOut: (count: number) =>
      `Solo caben ${count} comparaciones. Se conservan los errores y se omiten las últimas rondas.`,
  },
} satisfies typeof en;
