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
    clearWhy: 'Se borrarán todas las victorias y los récords. No se puede deshacer.',
    notCleared: (why: keyof typeof STORAGE) =>
      `Récords borrados por ahora, pero el cambio no se guardó: ${STORAGE[why]}.`,
    bestRun: 'Mejor racha',
    personalBests: 'Lo mejor de cada cual',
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
  },

  transfer: {
    title: 'Exportar o importar',
    about:
      'Un solo archivo guarda tu partida, tus ajustes y tus récords. Al importarlo, se reemplazan los ajustes y sus récords se suman a los de aquí. Tu partida solo se reemplaza si el archivo trae una.',
    export: 'Exportar',
    import: 'Importar',
    tooLarge: 'El archivo lo contiene todo, pero supera los 50 MB y no se podrá importar.',
    refused: (why: string) => `No se puede importar ese archivo. ${why} No se cambió nada.`,
    working: 'Importando…',
    imported: 'Importado.',
    notSaved: (why: keyof typeof STORAGE) =>
      `Importado por ahora, pero no se guardó: ${STORAGE[why]}.`,
    gameStays: 'El archivo no trae partida, así que sigue la tuya.',
  },

  storage: {
    trouble: (why: keyof typeof STORAGE) =>
      `Puedes jugar, pero tu partida no se está guardando: ${STORAGE[why]}.`,
    damage: (parts: readonly (keyof typeof SAVED)[]) =>
      `Encontramos datos dañados en ${list(parts.map((part) => SAVED[part]))}, y los apartamos.`,
    reload: 'Recargar',
    replaced: 'Una partida sin terminar se ha sustituido por otra más reciente.',
    takeBack: 'Volver a la anterior',
  },
} satisfies typeof en;
