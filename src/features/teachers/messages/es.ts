// Spanish: model-written, and not yet reviewed by a native speaker.
import type { en } from './en.ts';

export const es = {
  teachers: {
    earlierNote: '(escrito antes; no se usa en esta partida)',
    headingNote: 'Para mostrar una partida concreta o comprobar un programa.',
    useAgain: 'Usar otra vez este reparto',
    title: 'Docentes',
    field: 'Número de reparto o enlace',
    onlySeeds: 'Con un reparto preparado, esto solo decide cómo se mezcla.',
    heading: 'Preparar un reparto',
    examples: 'Ejemplos',
    exampleNames: {
      war: 'Una guerra',
      doubleWar: 'Una guerra doble',
      shortWar: 'Una guerra corta',
      lastCard: 'Empate en la última carta',
      draw: 'Una partida empatada',
      endless: 'Un reparto sin fin',
    },
    text: 'Texto del reparto',
    textNote: '(un montón por jugador, desde la carta de arriba)',
    openFile: 'Abrir archivo',
    clear: 'Borrar',
    seat: (players: number) => `Poner ${players} jugadores`,
    lesson: 'Un enlace para tu clase',
    chooseLesson: 'Elegir qué practicar',
    enlarge: 'Ver el código en grande',
    lessonField: 'Código o enlace de la lección',
    openLesson: 'Abrir',
  },
} satisfies typeof en;
