// Spanish: model-written, and not yet reviewed by a native speaker.
import { article, cards, isFeminine, player, the, to } from '../../../messages/es.ts';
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

  stars: {
    count: (count) => `${count} de 3 estrellas`,
    ladder: 'Rivales',
    next: (name) => `Siguiente: ${name}`,
    forOne: 'Gana para tener una estrella.',
    forTwo: 'Para dos estrellas, gana sin deshacer ni repetir.',
    forThree: (count) => `Para tres estrellas, gana con ${count} cartas y sin deshacer.`,
    hasAll: 'Ya tienes las tres estrellas.',
    needsName: 'Juega con un nombre para ganar estrellas.',
    needsRandom: 'Las estrellas piden un reparto al azar y sin reglas de la casa.',
    how: (count) =>
      `Una estrella por ganar, dos si es sin deshacer ni repetir, y tres si además tienes ${count} cartas.`,
  },

  review: {
    title: 'Repaso',
    looking: 'Repasando tus jugadas…',
    played: 'Jugada',
    better: 'Mejor',
    won: (count) => `llevaba ${count}`,
    retry: 'Probar otra vez desde aquí',
    none: 'Ninguna jugada fue un error claro.',
    warDecided: (turn, count) =>
      `La guerra por ${cards(count)} de la ronda ${turn} decidió la partida. Se libra a ciegas, así que fue suerte.`,
    noWarDecided: 'Ninguna guerra decidió por sí sola la partida.',
  },

  reasons: {
    warWhenAhead: (count, better) =>
      `Ibas ganando, y la guerra arriesgaba ${cards(count)}. Era más seguro jugar ${the(better)}.`,
    war: (count, better) =>
      `La guerra arriesgaba ${cards(count)}, y aquí era mala apuesta. Era más seguro jugar ${the(better)}.`,
    noWarWhenBehind: (better) =>
      `Ibas perdiendo, así que valía la pena una guerra. La empezabas con ${the(better)}.`,
    noWar: (better) => `Aquí valía la pena una guerra. La empezabas con ${the(better)}.`,
    allowedWar: (played, better) =>
      `Con ${the(played)} te arriesgabas a una guerra. Era más seguro jugar ${the(better)}.`,
    couldWin: (better) => `Con ${the(better)} ganabas esta ronda.`,
    cheaper: (played, better) =>
      `Con ${the(better)} también ganabas, y guardabas ${the(played)} para después.`,
    tooDear: (played, better) =>
      `Esta ronda no valía tanto. Jugando ${the(better)}, guardabas ${the(played)} para después.`,
    wasted: (played, better) => `Con ${the(played)} no bastaba. Era mejor soltar ${the(better)}.`,
    betterChance: (better) => `Con ${the(better)} tenías más opciones de ganar la partida.`,
  },
} satisfies typeof en;
