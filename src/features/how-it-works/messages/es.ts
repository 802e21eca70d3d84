// Spanish: model-written, and not yet reviewed by a native speaker.
import { cards, names, number, player } from '../../../messages/es.ts';
import { say } from '../../../messages/phrase.ts';
import type { Seat } from '../../../rules/seats.ts';
import type { en } from './en.ts';

type Seats = readonly Seat[];

export const es = {
  algorithm: {
    title: 'Cómo funciona',
    heading: 'Guerra: el algoritmo',
    outline: 'Texto',
    flowchart: 'Diagrama',
    asChart: 'El algoritmo en un diagrama',
    inWords: 'El algoritmo en palabras',
    step: 'Paso',
    finishDealing: 'Repartir el resto',
    showPiles: 'Ver los montones',
    piles: 'Los montones',
    topFirst: 'desde arriba',
    table: 'Mesa',
    pileOf: (name: string) => `Montón de ${name}`,
    laidBy: (name: string) => `Cartas de ${name} en la mesa`,
    answers: { Yes: 'Sí', No: 'No' },
    keywords: {
      repeatUntil: 'Repetir hasta que',
      if: 'Si',
      otherwiseIf: 'Si no, y si',
      otherwise: 'Si no',
    },
    opens: (condition: string) => `${condition}:`,
    differs: 'Las reglas caseras cambian los pasos con línea discontinua.',
    cannotFollow:
      'El diagrama es del juego normal para dos. Esta partida es demasiado distinta para seguirla.',
    noRepeats: 'No se buscan repeticiones.',
    atTheForm: 'Escribe dos nombres y toca Paso o Repartir.',
    stopped: 'La partida se paró antes de tiempo, y eso no está en el diagrama.',
    steps: {
      start: {
        label: 'Inicio: una baraja',
        sentence: 'Inicio: dos jugadores reciben una baraja nueva de 52 cartas.',
      },
      names: { label: 'Pedir nombres', sentence: 'Pedir los nombres de los dos jugadores.' },
      shuffle: { label: 'Mezclar la baraja', sentence: 'Mezclar la baraja.' },
      deckEmpty: { label: '¿Baraja|vacía?', sentence: 'la baraja esté vacía' },
      deal: {
        label: 'Dar una carta|a cada jugador',
        sentence:
          'Poner la primera carta boca abajo en el montón del jugador 1, y la siguiente en el del jugador 2.',
      },
      gameOver: {
        label: '¿Montón vacío|o sin fin?',
        sentence:
          'un montón esté vacío o la partida no tenga fin (los dos montones ya tuvieron este orden de valores, o van 100.000 rondas)',
      },
      flip: {
        label: 'Cada cual voltea|su primera carta',
        sentence: 'Cada cual pone su primera carta boca arriba en la mesa.',
      },
      warOver: {
        label: '¿Distintas, o|montón vacío?',
        sentence: 'las dos últimas cartas tengan distinto valor o un montón esté vacío',
      },
      fourEach: {
        label: '¡Guerra! ¿Ambos|con 4 o más?',
        sentence: 'los dos tienen cuatro cartas o más',
      },
      fullWar: {
        label: 'Guerra completa:|ponen 3 boca abajo|y 1 boca arriba',
        sentence: 'Guerra completa: cada cual pone tres cartas boca abajo y luego una boca arriba.',
      },
      shortWar: {
        label: 'Guerra corta:|tantas como el|montón menor,|una boca arriba',
        sentence:
          'Guerra corta: cada cual pone tantas cartas como tenga el montón menor, solo la última boca arriba.',
      },
      differ: {
        label: '¿Son distintas|las cartas?',
        sentence: 'las dos últimas cartas tienen distinto valor',
      },
      take: {
        label: 'Gana la mayor:|toda la mesa|va debajo de|ese montón',
        sentence:
          'Gana la más alta (de mayor a menor: as, rey, reina, jota y del 10 al 2). Quien la sacó pone la mesa debajo de su montón: primero sus cartas y luego las de su rival, en el orden en que se pusieron.',
      },
      oneHasCards: { label: '¿Alguien tiene|cartas aún?', sentence: 'a alguien le quedan cartas' },
      forfeit: {
        label: 'Esa persona|se lleva|la mesa',
        sentence: 'Esa persona se lleva la mesa del mismo modo.',
      },
      bothHaveCards: { label: '¿Tienen cartas|los dos?', sentence: 'a los dos les quedan cartas' },
      showEndless: {
        label: 'Mostrar|«Sin fin»',
        sentence: 'Mostrar que este reparto no termina nunca.',
      },
      holdsAll: { label: '¿Alguien las|tiene todas?', sentence: 'alguien tiene todas las cartas' },
      showWinner: {
        label: 'Mostrar|quién gana',
        sentence: 'Mostrar que gana esa persona, con su nombre.',
      },
      showDraw: { label: 'Mostrar|empate', sentence: 'Mostrar que hay empate.' },
      end: { label: 'Fin', sentence: 'Fin.' },
    },
    visits: {
      decision: (values: string, question: string, yes: boolean) =>
        `${values}: ${question} ${yes ? 'Sí' : 'No'}`,
      start: (count: number) => `Una baraja de ${cards(count)}. Toca Paso, o juega sin más.`,
      names: (seats: Seats) => say`Juegan ${names(seats)}.`,
      shuffled: (deal: number) => `La baraja se mezcla según el número de reparto ${deal}.`,
      dealt: (count: number) => `Cada cual tiene ${cards(count)}.`,
      laidOut: 'Los montones se colocan tal como se prepararon.',
      inDeck: (count: number) => `${count} en la baraja`,
      takes: (seat: Seat, count: number) => say`${player(seat)} se lleva ${cards(count)}.`,
      flip: (turn: number) => `Ronda ${number(turn)}: cada cual voltea una carta.`,
      lays: (first: number, second: number) =>
        `${first === second ? `Cada cual pone ${cards(first)}` : `Ponen ${first} y ${second}`}, la última boca arriba.`,
      holding: (counts: string) => `Tienen ${counts}`,
      samePiles: 'Igual que antes',
      questions: {
        deckEmpty: '¿está vacía?',
        gameOver: '¿un montón vacío, o sin fin?',
        warOver: '¿distintas, o un montón vacío?',
        fourEach: '¿bastan para una guerra completa?',
        differ: '¿distintas?',
        oneHasCards: '¿alguien tiene cartas?',
        bothHaveCards: '¿tienen cartas los dos?',
        holdsAll: '¿alguien las tiene todas?',
      },
      over: 'La partida ha terminado.',
    },
  },
} satisfies typeof en;
