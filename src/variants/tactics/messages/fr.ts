// French: model-written, and not yet reviewed by a native speaker.
import { an, article, player } from '../../../messages/fr.ts';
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
    howTo: 'Égale une carte pour livrer bataille. Qui gagne rejoue en premier.',
    declares: (seat) => say`${player(seat)} livre bataille\u00a0!`,
    help: 'Tes trois premières cartes sont visibles. Chacun en choisit une, à commencer par le dernier gagnant. Égale la meilleure carte pour livrer bataille, à l’aveugle\u00a0: tes autres cartes visibles partent en premier.',
    keys: 'Touche une carte visible pour la jouer, et ton paquet pour une bataille. Au clavier, 1, 2 et 3 choisissent, et Espace livre la bataille.',
    title: 'Tactique',
    about: 'Trois cartes sont visibles, et tu choisis laquelle jouer.',
  },

  habits: {
    easy: 'Facile joue n’importe quelle carte.',
    'show-off': 'Frimeur joue toujours sa meilleure carte.',
    hothead: 'Bagarreur livre bataille dès qu’il le peut.',
    clever: 'Malin gagne avec juste ce qu’il faut.',
    cunning: 'Rusé ne cherche la bataille que s’il est mené.',
    sharp: 'Expert compte les cartes et voit loin.',
  },
} satisfies typeof en;
