// Spanish: model-written, and not yet reviewed by a native speaker.
import { article, isFeminine, player, to } from '../../../messages/es.ts';
import { say } from '../../../messages/phrase.ts';
import type { en } from './en.ts';

export const es = {
  tactics: {
    levels: {
      easy: 'Fácil',
      clever: 'Listo',
      sharp: 'Experto',
      'show-off': 'Presumido',
      hothead: 'Peleón',
      cunning: 'Astuto',
    },
    levelOf: (seat) => `Nivel del jugador ${seat + 1}`,
    play: (card, name) => `Jugar ${card} por ${article(name)}${name}`,
    plays: (seat, score) =>
      say`${player(seat)} juega ${isFeminine(score) ? 'una' : 'un'} ${score}.`,
    go: (seat) => say`Le toca ${player(seat, to)}.`,
    declares: (seat) => say`¡${player(seat)} declara la guerra!`,
    help: 'Tus tres primeras cartas están a la vista. Empieza quien ganó la última ronda, y cada cual elige una. Iguala la mejor carta para declarar la guerra, que se libra a ciegas: tus otras cartas a la vista van primero.',
    keys: 'Toca una carta a la vista para jugarla, y en una guerra toca tu montón. Con teclado, 1, 2 y 3 eligen, y Espacio libra la guerra.',
    title: 'Táctica',
    about: 'Hay tres cartas a la vista y tú eliges cuál jugar.',
    howTo: 'Elige una de tus cartas a la vista. Quien gana empieza la siguiente ronda.',
    thinks: (seat) => say`${player(seat)} está pensando…`,
    waits: (seat) => say`${player(seat)} espera a que pulses Seguir jugando.`,
    uncatchable: (seat) =>
      say`${player(seat)} ya ha ganado más de la mitad de las cartas: la partida es suya.`,
    finish: 'Terminar',
    tie: 'Empate',
    tagline: {
      high: 'Cada cual elige una carta. Gana la más alta.',
      low: 'Cada cual elige una carta. Gana la más baja.',
    },
  },

  habits: {
    easy: 'Fácil juega cualquier carta.',
    'show-off': 'Presumido siempre juega su mejor carta.',
    hothead: 'Peleón va a la guerra siempre que puede.',
    clever: 'Listo gana con la carta justa.',
    cunning: 'Astuto solo busca la guerra si va perdiendo.',
    sharp: 'Experto cuenta las cartas y se anticipa.',
  },

  tips: {
    winCheaply: 'Consejo: gana con la carta más floja que baste y guarda la mejor.',
    warWhenBehind: 'Consejo: la guerra es una apuesta. Vas perdiendo, así que te conviene.',
    warWhenAhead: 'Consejo: la guerra es una apuesta. Vas ganando, así que tienes más que perder.',
  },
} satisfies typeof en;
