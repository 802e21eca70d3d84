// French: model-written, and not yet reviewed by a native speaker.
import { number } from '../../../messages/fr.ts';
import type { en } from './en.ts';

export const fr = {
  teachers: {
    earlierNote: '(tapé plus tôt, et pas utilisé dans cette partie)',
    headingNote: 'Pour montrer une partie précise, ou vérifier un programme.',
    useAgain: 'Reprendre cette donne',
    title: 'Enseignants',
    field: 'Numéro de donne ou lien',
    onlySeeds: 'Avec une donne préparée, ce numéro ne règle que les mélanges.',
    heading: 'Préparer une donne',
    examples: 'Exemples',
    exampleNames: {
      war: 'Une bataille',
      doubleWar: 'Une double bataille',
      shortWar: 'Une bataille courte',
      lastCard: 'Égalité à la dernière carte',
      draw: 'Un match nul',
      endless: 'Une partie sans fin',
    },
    text: 'Texte de la donne',
    textNote:
      '(un paquet par joueur, carte du dessus en premier\u00a0; J, Q, K pour valet, dame, roi)',
    openFile: 'Ouvrir un fichier',
    clear: 'Effacer',
    seat: (players: number) => `Passer à ${number(players)} joueurs`,
    lesson: 'Un lien pour ta classe',
    chooseLesson: 'Choisir quoi travailler',
    enlarge: 'Afficher le code en grand',
    lessonField: 'Code ou lien de la leçon',
    openLesson: 'Ouvrir',
  },
} satisfies typeof en;
