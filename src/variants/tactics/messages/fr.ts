// French: model-written, and not yet reviewed by a native speaker.
import { an, article, cards, player, the } from '../../../messages/fr.ts';
import { say } from '../../../messages/phrase.ts';
import type { en } from './en.ts';

export const fr = {
  tactics: {
    levels: {
      easy: 'Facile',
      clever: 'Malin',
      sharp: 'Expert',
      'show-off': 'Frimeur',
      hothead: 'Bagarreur',
      cunning: 'Rusé',
    },
    levelOf: (seat) => `Niveau du joueur ${seat + 1}`,
    play: (card, name) => `Jouer ${card} pour ${article(name)}${name}`,
    plays: (seat, score) => say`${player(seat)} joue ${an(score)} ${score}.`,
    go: (seat) => say`À ${player(seat)} de jouer.`,
    declares: (seat) => say`${player(seat)} livre bataille\u00a0!`,
    help: 'Tes trois premières cartes sont visibles. Chacun en choisit une, à commencer par le dernier gagnant. Égale la meilleure carte pour livrer bataille, à l’aveugle\u00a0: tes autres cartes visibles partent en premier.',
    keys: 'Touche une carte visible pour la jouer, et ton paquet pour une bataille. Au clavier, 1, 2 et 3 choisissent, et Espace livre la bataille.',
    title: 'Tactique',
    about: 'Trois cartes sont visibles, et tu choisis laquelle jouer.',
    howTo: 'Choisis une de tes cartes visibles. Qui gagne rejoue en premier.',
    thinks: (seat) => say`${player(seat)} réfléchit…`,
    waits: (seat) => say`${player(seat)} attend que tu appuies sur Reprendre.`,
    uncatchable: (seat) =>
      say`${player(seat)} a gagné plus de la moitié des cartes\u00a0: la partie est jouée.`,
    finish: 'Terminer',
    tie: 'Égalité',
    tagline: {
      high: 'Chacun choisit une carte. La plus forte gagne.',
      low: 'Chacun choisit une carte. La plus faible gagne.',
    },
  },

  habits: {
    easy: 'Facile joue n’importe quelle carte.',
    'show-off': 'Frimeur joue toujours sa meilleure carte.',
    hothead: 'Bagarreur livre bataille dès qu’il le peut.',
    clever: 'Malin gagne avec juste ce qu’il faut.',
    cunning: 'Rusé ne cherche la bataille que s’il est mené.',
    sharp: 'Expert compte les cartes et voit loin.',
  },

  tips: {
    winCheaply: 'Astuce\u00a0: gagne avec la plus petite carte qui suffit, et garde la meilleure.',
    warWhenBehind: 'Astuce\u00a0: une bataille est un pari. Tu as du retard, alors tente-la.',
    warWhenAhead: 'Astuce\u00a0: une bataille est un pari. Tu mènes, alors tu as plus à perdre.',
  },

  stars: {
    count: (count) => `${count} sur 3 étoiles`,
    ladder: 'Rivaux',
    next: (name) => `Suivant\u00a0: ${name}`,
    forOne: 'Gagne pour avoir une étoile.',
    forTwo: 'Pour deux étoiles, gagne sans annuler ni réessayer.',
    forThree: (count) => `Pour trois étoiles, gagne avec ${count} cartes, sans annuler.`,
    hasAll: 'Tu as les trois étoiles.',
    needsName: 'Joue avec un nom pour gagner des étoiles.',
    needsRandom: 'Pour les étoiles, il faut une donne au hasard, sans règle maison.',
    how: (count) =>
      `Une étoile pour une victoire, deux sans annuler ni réessayer, et trois si tu as en plus ${count} cartes.`,
  },

  review: {
    title: 'Analyse',
    looking: 'Analyse de tes choix…',
    played: 'Jouée',
    better: 'Mieux',
    won: (count) => `en avait gagné ${count}`,
    retry: 'Réessayer à partir d’ici',
    none: 'Aucun choix n’était clairement une erreur.',
    warDecided: (turn, count) =>
      `La bataille pour ${cards(count)} du tour ${turn} a décidé de la partie. Elle se joue à l’aveugle\u00a0: c’est le hasard.`,
    noWarDecided: 'Aucune bataille n’a décidé à elle seule de la partie.',
  },

  reasons: {
    warWhenAhead: (count, better) =>
      `Tu menais, et la bataille mettait ${cards(count)} en jeu. Il était plus sûr de jouer ${the(better)}.`,
    war: (count, better) =>
      `La bataille mettait ${cards(count)} en jeu\u00a0: un mauvais pari ici. Il était plus sûr de jouer ${the(better)}.`,
    noWarWhenBehind: (better) =>
      `Tu avais du retard, alors une bataille valait le coup. Tu la lançais avec ${the(better)}.`,
    noWar: (better) => `Ici, une bataille valait le coup. Tu la lançais avec ${the(better)}.`,
    allowedWar: (played, better) =>
      `Avec ${the(played)}, tu risquais une bataille. Il était plus sûr de jouer ${the(better)}.`,
    couldWin: (better) => `Avec ${the(better)}, tu gagnais ce tour.`,
    cheaper: (played, better) =>
      `Avec ${the(better)}, tu gagnais aussi, et tu gardais ${the(played)} pour plus tard.`,
    tooDear: (played, better) =>
      `Ce tour ne valait pas si cher. En jouant ${the(better)}, tu gardais ${the(played)} pour plus tard.`,
    wasted: (played, better) =>
      `Avec ${the(played)}, ce n’était pas assez. Mieux valait sacrifier ${the(better)}.`,
    betterChance: (better) => `Avec ${the(better)}, tu avais plus de chances de gagner la partie.`,
  },
} satisfies typeof en;
