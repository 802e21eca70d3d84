// Spanish: model-written, and not yet reviewed by a native speaker.
import { list, number, plural, STORAGE } from '../../../messages/es.ts';
import type { en } from './en.ts';

const playerCount = (count: number): string =>
  plural(count, { one: '# jugador', other: '# jugadores' });
const resultCount = (count: number): string =>
  plural(count, { one: '# resultado', other: '# resultados' });

export const es = {
  transfer: {
    title: 'Exportar o importar',
    about:
      'Un solo archivo guarda todo lo de este dispositivo. Importar añade los jugadores, resultados y respuestas de uno o varios archivos, y no cambia nada más.',
    export: 'Exportar',
    import: 'Importar',
    refused: (file, why) => `No se puede importar ${file}, y no ha cambiado nada. ${why}`,
    working: 'Importando…',
    imported: (people, results, answers) =>
      `Importado. Nuevo aquí: ${list([playerCount(people), resultCount(results), plural(answers, { one: '# respuesta', other: '# respuestas' })])}.`,
    leftOut: (people, results) =>
      `Se ha omitido lo que se olvidó o se borró aquí: ${playerCount(people)} y ${resultCount(results)}.`,
    restore: 'Recuperarlos',
    adopt: 'Usar su partida y sus ajustes',
    adopted: 'Se usan los ajustes del archivo, y su partida si tenía una.',
    partial: (why) => `Puede que al archivo le falte lo guardado antes: ${STORAGE[why]}.`,
    questions: (count) => `¿Mismo nombre, mismo jugador? (${number(count)})`,
    questionsWhy:
      'Siguen separados hasta que lo decidas. Puedes cambiar la respuesta más tarde, en la página del jugador.',
    same: 'Mismo jugador',
    different: 'Jugadores distintos',
    allSame: (count) => `Todos son el mismo (${number(count)})`,
    whichOne: '¿Es uno de estos jugadores?',
    sameAs: (name) => `El mismo jugador que ${name}`,
  },
} satisfies typeof en;
