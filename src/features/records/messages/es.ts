// Spanish: model-written, and not yet reviewed by a native speaker.
import { cards, games, list, number, player, STORAGE, turns } from '../../../messages/es.ts';
import { say } from '../../../messages/phrase.ts';
import type { Seat } from '../../../rules/seats.ts';
import type { en } from './en.ts';

const SAVED = { game: 'tu partida', settings: 'tus ajustes', records: 'tus récords' };

export const es = {
  records: {
    title: 'Récords',
    wins: 'Victorias',
    winsIn: (count: number) => `Victorias en ${games(count)}`,
    none: 'Aún no hay partidas. Termina una y aparecerá aquí.',
    shortest: 'Partida más corta',
    longest: 'Partida más larga',
    biggestWar: 'Mayor guerra',
    clear: 'Borrar récords',
    clearAll: '¿Borrar todos los récords?',
    clearWhy:
      'Se borrarán todas las victorias y los récords, y también las estrellas. No se puede deshacer.',
    bestRun: 'Mejor racha',
    personalBests: 'Otras marcas',
    forClassic: 'Clásico entre dos',
    note: 'Cuentan todos los modos de juego. Cada partida cuenta una vez, y los repartos preparados no cuentan.',
    classicNote: 'Solo repartos al azar, jugados hasta el final con las reglas normales.',
    beaten: {
      run: (seat, count) => say`${player(seat)}: ${number(count)} victorias seguidas`,
      war: (seat, count) => say`${player(seat)}: una guerra de ${cards(count)}`,
      shortest: (count) => say`La partida más corta: ${turns(count)}`,
      longest: (count) => say`La partida más larga: ${turns(count)}`,
    },
    countedFor: (seat: Seat) =>
      say`Esta partida ya ha contado, como victoria para ${player(seat)}.`,
    countedAsDraw: say`Esta partida ya ha contado, como empate.`,
    notSaved: (why) => `Cambiado por ahora, pero no se guardó: ${STORAGE[why]}.`,
    players: 'Jugadores',
    games: 'Partidas',
  },

  storage: {
    error: (why: keyof typeof STORAGE) =>
      `Puedes jugar, pero tu partida no se está guardando: ${STORAGE[why]}.`,
    damage: (parts: readonly (keyof typeof SAVED)[]) =>
      `Encontramos datos dañados en ${list(parts.map((part) => SAVED[part]))}, y los apartamos.`,
    reload: 'Recargar',
    replaced: 'Una partida sin terminar se ha sustituido por otra más reciente.',
    takeBack: 'Volver a la anterior',
  },

  playerPage: {
    rename: 'Renombrar',
    merge: 'Unir',
    split: 'Separar',
    forget: 'Olvidar',
    name: 'Nombre',
    save: 'Guardar',
    needsName: 'Escribe un nombre.',
    nameTaken: (name) => `Ya hay un jugador llamado ${name}. Si es la misma persona, usa Unir.`,
    nobodyElse: 'Aquí no hay ningún otro jugador.',
    mergeHow: (name) =>
      `¿Quién más es en realidad ${name}? Sus partidas y respuestas contarán aquí. Separar lo deshace.`,
    separateHow: 'Estos jugadores se unieron. Pulsa el que sea otra persona.',
    moveHow: (name) =>
      `Si otra persona ha jugado como ${name}, marca sus partidas y dale su propio nombre.`,
    move: 'Mover estas partidas',
    needsGames: 'Marca al menos una partida.',
    noGames: 'No hay partidas que mover.',
    forgetPlayer: (name) => `¿Olvidar a ${name}?`,
    forgetWhy:
      'Se borra el jugador entero de este dispositivo: nombre, animal, estrellas y respuestas. Los demás conservan sus victorias. No se puede deshacer.',
  },
} satisfies typeof en;
