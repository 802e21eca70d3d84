// French: model-written, and not yet reviewed by a native speaker.
import { games, number, plural } from '../../../messages/fr.ts';
import type { en } from './en.ts';

export const fr = {
  lab: {
    title: 'Labo',
    questions: {
      pickup: [
        'L’ordre de ramassage compte-t-il\u00a0?',
        'Regarde qui gagne, et combien de parties sont sans fin.',
      ],
      aces: [
        'Que vaut un as\u00a0?',
        'Regarde les victoires selon les as reçus. En B, le 2 bat l’as.',
      ],
      smallWars: [
        'Petites batailles, longues parties\u00a0?',
        'Regarde la médiane, et jusqu’où s’étire chaque diagramme.',
      ],
      smallDeck: [
        'Un petit jeu va-t-il plus vite\u00a0?',
        'B a environ deux tiers des cartes. Lui faut-il deux tiers des tours\u00a0?',
      ],
      jokers: [
        'Les jokers allongent-ils la partie\u00a0?',
        'Regarde les moyennes\u00a0: leurs intervalles se chevauchent-ils\u00a0?',
      ],
      seats: [
        'À quatre, les places se valent-elles\u00a0?',
        'Si c’est équitable, chaque place gagne un quart des parties qui ont un gagnant.',
      ],
    },
    compare: 'Comparer deux variantes',
    rules: (letter: string) => `Règles ${letter}`,
    standardRules: 'Règles standard',
    numberOfGames: 'Nombre de parties',
    run: 'Lancer',
    download: 'Télécharger le CSV',
    played: 'Parties jouées',
    ready: 'Choisis une question, ou choisis tes règles et touche Lancer.',
    running: (first: number, last: number) =>
      `${first === last ? `Donne ${number(first)}` : `Donnes ${number(first)} à ${number(last)}`} en cours…`,
    done: (first: number, last: number) =>
      first === last
        ? `Donne ${number(first)} jouée.`
        : `Donnes ${number(first)} à ${number(last)} jouées.`,
    firstDeal: 'Première donne',
    newSample: 'Nouvel échantillon',
    repeat: 'Refaire cet échantillon',
    downloadGames: 'Télécharger chaque partie',
    listing: 'Écriture du fichier…',
    tooMany: (most: number) => `Seulement jusqu’à ${games(most)}`,
    notDone: 'Seulement après une simulation complète',
    noDealsLeft: 'Il reste trop peu de donnes après cette première',
    meansTitle: 'Moyenne des tours\u00a0: un point par échantillon',
    samples: (count: number, size: number) =>
      `${plural(count, { one: '# échantillon', other: '# échantillons' })} de ${games(size)}`,
    fromDeal: (deal: number) => `à partir de la donne ${number(deal)}`,
    downloadMeans: 'Télécharger les moyennes',
    badNumber: 'Vérifie le nombre de parties et la première donne',
    meansFrom: (range: readonly string[]) => `moyennes de ${range.join(' à ')}`,
    sd: 'Écart type',
    cancelled: (count: number) => `Simulation annulée après ${games(count)}.`,
    failed: () =>
      'Le Labo a besoin des web workers et de WebAssembly, que ce navigateur n’a pas pu lancer. Le jeu, lui, marche toujours.',
    results: 'Résultats',
    games: 'Parties',
    meanTurns: 'Tours (moyenne)',
    medianTurns: 'Tours (médiane)',
    p90: '90e centile',
    warsAGame: 'Batailles par partie',
    intervals:
      'Chaque fréquence, comme la moyenne, a son intervalle de confiance à 95\u00a0%. Les tours et les batailles portent sur les parties qui finissent.',
    playShortest: 'Jouer la plus courte',
    playLongest: 'Jouer la plus longue',
    playEndless: 'Jouer une partie sans fin',
    chart: (title: string) => `${title}\u00a0: diagramme en barres, suivi d’un tableau`,
    asTable: 'En tableau',
    noLengths: 'Aucune partie n’est finie\u00a0: il n’y a pas de durée à représenter.',
    lengths: {
      title: 'Durée des parties',
      xLabel: 'Tours (dernière barre\u00a0: au-delà)',
      yLabel: 'Parties finies',
    },
    median: (count: number) => `médiane ${number(count, 1)}`,
    mean: (count: number) => `moyenne ${number(count)}`,
    within: (count: number) => `90\u00a0% jusqu’à ${number(count)}`,
    noAces: 'Ce jeu n’a pas d’as.',
    aces: {
      title: 'Victoires selon les as reçus',
      xLabel: 'As reçus par le joueur 1',
      yLabel: 'Joueur 1 gagne',
    },
  },
} satisfies typeof en;
