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
    howTo: 'Iguala una carta para declarar la guerra. Quien gana, sale.',
    declares: (seat) => say`¡${player(seat)} declara la guerra!`,
    help: 'Tus tres primeras cartas están a la vista. Empieza quien ganó la última ronda, y cada cual elige una. Iguala la mejor carta para declarar la guerra, que se libra a ciegas: tus otras cartas a la vista van primero.',
    keys: 'Toca una carta a la vista para jugarla, y en una guerra toca tu montón. Con teclado, 1, 2 y 3 eligen, y Espacio libra la guerra.',
    title: 'Táctica',
    about: 'Hay tres cartas a la vista y tú eliges cuál jugar.',
  },

  habits: {
    easy: 'Fácil juega cualquier carta.',
    'show-off': 'Presumido siempre juega su mejor carta.',
    hothead: 'Peleón va a la guerra siempre que puede.',
    clever: 'Listo gana con la carta justa.',
    cunning: 'Astuto solo busca la guerra si va perdiendo.',
    sharp: 'Experto cuenta las cartas y se anticipa.',
  },
} satisfies typeof en;
