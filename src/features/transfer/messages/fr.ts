// French: model-written, and not yet reviewed by a native speaker.
import { list, number, plural, STORAGE } from '../../../messages/fr.ts';
import type { en } from './en.ts';

const playerCount = (count: number): string =>
  plural(count, { one: '# joueur', other: '# joueurs' });
const resultCount = (count: number): string =>
  plural(count, { one: '# résultat', other: '# résultats' });

export const fr = {
  transfer: {
    title: 'Exporter ou importer',
    about:
      'Un seul fichier contient tout ce qui est sur cet appareil. Importer ajoute les joueurs, les résultats et les réponses d’un ou de plusieurs fichiers, sans rien changer d’autre.',
    export: 'Exporter',
    import: 'Importer',
    refused: (file, why) => `Impossible d’importer ${file}, qui n’a rien modifié. ${why}`,
    working: 'Importation…',
    imported: (people, results, answers) =>
      `Importé. Nouveau ici\u00a0: ${list([playerCount(people), resultCount(results), plural(answers, { one: '# réponse', other: '# réponses' })])}.`,
    leftOut: (people, results) =>
      `Ce qui a été oublié ou effacé ici est laissé de côté\u00a0: ${playerCount(people)} et ${resultCount(results)}.`,
    restore: 'Les rétablir',
    adopt: 'Utiliser sa partie et ses réglages',
    adopted: 'Les réglages du fichier sont utilisés, ainsi que sa partie s’il en avait une.',
    partial: (why) =>
      `Il manque peut-être au fichier ce qui a été enregistré avant\u00a0: ${STORAGE[why]}.`,
    questions: (count) => `Même nom, même joueur ? (${number(count)})`,
    questionsWhy:
      'Ils restent séparés tant que tu n’as pas répondu. Tu peux changer d’avis plus tard, sur la page du joueur.',
    same: 'Même joueur',
    different: 'Joueurs différents',
    allSame: (count) => `Tous les mêmes (${number(count)})`,
    whichOne: 'Est-ce l’un de ces joueurs\u00a0?',
    sameAs: (name) => `Le même joueur que ${name}`,
  },
} satisfies typeof en;
