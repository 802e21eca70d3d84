// French: model-written, and not yet reviewed by a native speaker.
import { cards, names, number, player } from '../../../messages/fr.ts';
import { say } from '../../../messages/phrase.ts';
import type { Seat } from '../../../rules/seats.ts';
import type { en } from './en.ts';

type Seats = readonly Seat[];

export const fr = {
  algorithm: {
    title: 'L’algorithme',
    heading: 'Bataille\u00a0: l’algorithme',
    outline: 'Texte',
    flowchart: 'Schéma',
    asChart: 'L’algorithme en organigramme',
    inWords: 'L’algorithme en phrases',
    step: 'Étape',
    finishDealing: 'Tout distribuer',
    showPiles: 'Voir les paquets',
    piles: 'Les paquets',
    topFirst: 'du dessus',
    table: 'Table',
    pileOf: (name: string) => `Paquet\u00a0: ${name}`,
    laidBy: (name: string) => `Cartes sur la table\u00a0: ${name}`,
    answers: { Yes: 'Oui', No: 'Non' },
    keywords: {
      repeatUntil: 'Répéter jusqu’à ce que',
      if: 'Si',
      otherwiseIf: 'Sinon, si',
      otherwise: 'Sinon',
    },
    opens: (condition: string) => `${condition}\u00a0:`,
    differs: 'Les règles maison changent les étapes en pointillés.',
    cannotFollow:
      'Le schéma montre le jeu standard à deux. Cette partie est trop différente pour qu’il la suive.',
    noRepeats: 'Les répétitions ne sont pas recherchées.',
    atTheForm: 'Écris deux noms, puis touche Étape ou Distribuer.',
    stopped: 'La partie a été arrêtée avant la fin, ce que le schéma ne prévoit pas.',
    steps: {
      start: {
        label: 'Début\u00a0: jeu neuf',
        sentence: 'Début\u00a0: deux joueurs reçoivent un jeu neuf de 52 cartes.',
      },
      names: { label: 'Saisir les noms', sentence: 'Demander le nom des deux joueurs.' },
      shuffle: { label: 'Mélanger le jeu', sentence: 'Mélanger le jeu.' },
      deckEmpty: { label: 'Tout est|donné\u00a0?', sentence: 'tout le jeu soit distribué' },
      deal: {
        label: 'Donner 1 carte|à chaque joueur',
        sentence:
          'Poser la carte du dessus, face cachée, sur le paquet du joueur 1, et la suivante sur celui du joueur 2.',
      },
      gameOver: {
        label: 'Un paquet vide,|ou sans fin\u00a0?',
        sentence:
          'l’un des paquets soit vide, ou que la partie soit sans fin (les deux paquets ont déjà eu ces valeurs dans cet ordre, ou 100\u00a0000 tours sont joués)',
      },
      flip: {
        label: 'Chacun retourne|sa carte du dessus',
        sentence: 'Chacun pose sa carte du dessus sur la table, face visible.',
      },
      warOver: {
        label: 'Inégales, ou un|paquet vide\u00a0?',
        sentence:
          'les deux dernières cartes soient de valeur différente, ou qu’un paquet soit vide',
      },
      fourEach: {
        label: 'Bataille\u00a0! 4 ou|plus chacun\u00a0?',
        sentence: 'chaque joueur a quatre cartes ou plus',
      },
      fullWar: {
        label: 'Bataille complète\u00a0:|chacun en pose 3|cachées et 1 visible',
        sentence:
          'Bataille complète\u00a0: chacun pose trois cartes face cachée, puis une face visible.',
      },
      shortWar: {
        label: 'Bataille courte\u00a0:|autant que le|petit paquet, la|dernière visible',
        sentence:
          'Bataille courte\u00a0: chacun pose autant de cartes qu’en a le plus petit paquet, seule la dernière face visible.',
      },
      differ: {
        label: 'Cartes|inégales\u00a0?',
        sentence: 'les deux dernières cartes sont de valeur différente',
      },
      take: {
        label: 'La plus forte|gagne\u00a0: le pli|va sous|son paquet',
        sentence:
          'La plus forte gagne (dans l’ordre\u00a0: as, roi, dame, valet, puis du 10 au 2). Son joueur met le pli sous son paquet\u00a0: d’abord ses cartes, puis celles de l’autre, dans l’ordre où elles ont été posées.',
      },
      oneHasCards: {
        label: 'L’un a encore|des cartes\u00a0?',
        sentence: 'un joueur a encore des cartes',
      },
      forfeit: {
        label: 'Ce joueur|prend tout|le pli',
        sentence: 'Ce joueur prend le pli de la même façon.',
      },
      bothHaveCards: {
        label: 'Les deux ont|des cartes\u00a0?',
        sentence: 'les deux joueurs ont encore des cartes',
      },
      showEndless: {
        label: 'Dire|«\u00a0Sans fin\u00a0»',
        sentence: 'Afficher que cette partie est sans fin.',
      },
      holdsAll: { label: 'L’un a tout|le jeu\u00a0?', sentence: 'un joueur a toutes les cartes' },
      showWinner: {
        label: 'Dire qui|gagne',
        sentence: 'Afficher que ce joueur gagne, avec son nom.',
      },
      showDraw: { label: 'Match|nul', sentence: 'Afficher qu’il y a match nul.' },
      end: { label: 'Fin', sentence: 'Fin.' },
    },
    visits: {
      decision: (values: string, question: string, yes: boolean) =>
        `${values}\u00a0: ${question} ${yes ? 'Oui' : 'Non'}`,
      start: (count: number) => `Un jeu de ${cards(count)}. Touche Étape, ou joue.`,
      names: (seats: Seats) => say`${names(seats)} vont jouer.`,
      shuffled: (deal: number) => `Le jeu est mélangé selon le numéro de donne ${deal}.`,
      dealt: (count: number) => `Chacun a ${cards(count)}.`,
      laidOut: 'Les paquets sont posés tels qu’ils ont été préparés.',
      inDeck: (count: number) => `${number(count)} à distribuer`,
      takes: (seat: Seat, count: number) => say`${player(seat)} prend ${cards(count)}.`,
      flip: (turn: number) => `Tour ${number(turn)}\u00a0: chacun retourne une carte.`,
      lays: (first: number, second: number) =>
        `${first === second ? `Chacun pose ${cards(first)}` : `On pose ${cards(first)} d’un côté et ${number(second)} de l’autre`}, la dernière face visible.`,
      holding: (counts: string) => `En main, ${counts}`,
      samePiles: 'Comme avant',
      questions: {
        deckEmpty: 'tout est donné\u00a0?',
        gameOver: 'un paquet vide, ou sans fin\u00a0?',
        warOver: 'inégales, ou un paquet vide\u00a0?',
        fourEach: 'assez pour une bataille complète\u00a0?',
        differ: 'inégales\u00a0?',
        oneHasCards: 'l’un a des cartes\u00a0?',
        bothHaveCards: 'les deux en ont\u00a0?',
        holdsAll: 'l’un a tout\u00a0?',
      },
      over: 'La partie est finie.',
    },
  },
} satisfies typeof en;
