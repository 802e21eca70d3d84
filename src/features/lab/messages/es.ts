// Spanish: model-written, and not yet reviewed by a native speaker.
import { games, number, plural } from '../../../messages/es.ts';
import type { en } from './en.ts';

const deals = (first: number, last: number): string =>
  first === last
    ? `el reparto ${number(first)}`
    : `los repartos del ${number(first)} al ${number(last)}`;

export const es = {
  lab: {
    title: 'Laboratorio',
    questions: {
      pickup: [
        '¿Importa el orden al recoger?',
        'Mira quién gana y cuántas partidas no terminan nunca.',
      ],
      aces: [
        '¿Cuánto vale un as?',
        'Mira las victorias según los ases recibidos. En B, el dos gana al as.',
      ],
      smallWars: [
        '¿Guerras más cortas, partidas más largas?',
        'Mira la mediana y la cola larga de cada gráfico.',
      ],
      smallDeck: [
        '¿Cuánto dura con menos cartas?',
        'B tiene unos dos tercios de las cartas. ¿Dura dos tercios de las rondas?',
      ],
      jokers: ['¿Dura más con comodines?', 'Mira las medias y si sus intervalos se superponen.'],
      seats: [
        'Con cuatro, ¿es justo cada puesto?',
        'Un puesto justo gana un cuarto de las partidas que alguien gana.',
      ],
    },
    compare: 'Comparar con otras reglas',
    rules: (letter: string) => `Reglas ${letter}`,
    standardRules: 'Reglas normales',
    numberOfGames: 'Número de partidas',
    run: 'Simular',
    download: 'Descargar CSV',
    played: 'Partidas jugadas',
    ready: 'Elige una pregunta, o pon tus propias reglas y toca Simular.',
    running: (first: number, last: number) => `Jugando ${deals(first, last)}…`,
    done: (first: number, last: number) =>
      `Se ${first === last ? 'jugó' : 'jugaron'} ${deals(first, last)}.`,
    firstDeal: 'Primer reparto',
    newSample: 'Nueva muestra',
    repeat: 'Repetir esta muestra',
    downloadGames: 'Descargar cada partida',
    listing: 'Creando el archivo…',
    tooMany: (most: number) => `Solo hasta ${games(most)}`,
    notDone: 'Solo al terminar la simulación',
    noDealsLeft: 'No hay suficientes repartos después del primero',
    meansTitle: 'Media de rondas: un punto por muestra',
    samples: (count: number, size: number) =>
      `${plural(count, { one: '# muestra', other: '# muestras' })} de ${games(size)}`,
    fromDeal: (deal: number) => `desde el reparto ${number(deal)}`,
    downloadMeans: 'Descargar las medias',
    badNumber: 'Revisa el número de partidas y el primer reparto',
    meansFrom: (range: readonly string[]) => `medias de ${range.join(' a ')}`,
    sd: 'Desviación estándar',
    cancelled: (count: number) => `Cancelado tras ${games(count)}.`,
    failed: () =>
      'El Laboratorio necesita web workers y WebAssembly, y este navegador no pudo ejecutarlos. El juego sigue funcionando.',
    results: 'Resultados',
    games: 'Partidas',
    meanTurns: 'Media de rondas',
    medianTurns: 'Mediana de rondas',
    p90: 'Percentil 90',
    warsAGame: 'Guerras por partida',
    intervals:
      'Cada porcentaje y la media llevan su intervalo de confianza del 95\u00a0%. Las rondas y las guerras son de las partidas que terminan.',
    playShortest: 'Jugar la más corta',
    playLongest: 'Jugar la más larga',
    playEndless: 'Jugar una sin fin',
    chart: (title: string) => `${title}: gráfico de barras, con una tabla debajo`,
    asTable: 'Como tabla',
    noLengths: 'Ninguna partida ha terminado, así que no hay duraciones que mostrar.',
    lengths: {
      title: 'Cuánto duran las partidas',
      xLabel: 'Rondas (última barra: las más largas)',
      yLabel: 'Partidas que terminan',
    },
    median: (count: number) => `mediana ${number(count, 1)}`,
    mean: (count: number) => `media ${number(count)}`,
    within: (count: number) => `90\u00a0% hasta ${number(count)}`,
    noAces: 'Esta baraja no tiene ases.',
    aces: {
      title: 'Victorias según los ases recibidos',
      xLabel: 'Ases que recibe el jugador 1',
      yLabel: 'Gana jugador 1',
    },
  },
} satisfies typeof en;
