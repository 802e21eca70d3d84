// French: model-written, and not yet reviewed by a native speaker.
import { cards, games, list, number, player, STORAGE, turns } from '../../../messages/fr.ts';
import { say } from '../../../messages/phrase.ts';
import type { Seat } from '../../../rules/seats.ts';
import type { en } from './en.ts';

const PARTS = { game: 'partie', settings: 'réglages', records: 'palmarès' };

export const fr = {
  records: {
    title: 'Palmarès',
    wins: 'Victoires',
    winsIn: (count: number) => `Victoires en ${games(count)}`,
    none: 'Pas encore de partie. Finis-en une, et elle sera ici.',
    shortest: 'Plus courte partie',
    longest: 'Plus longue partie',
    biggestWar: 'Plus grosse bataille',
    clear: 'Effacer le palmarès',
    clearAll: 'Effacer tout le palmarès\u00a0?',
    clearWhy: 'Toutes les victoires et tous les records seront oubliés. C’est définitif.',
    notCleared: (why: keyof typeof STORAGE) =>
      `Le palmarès est effacé pour l’instant, mais ce n’est pas enregistré\u00a0: ${STORAGE[why]}.`,
    bestRun: 'Meilleure série',
    personalBests: 'Les records de chacun',
    forClassic: 'Partie normale à deux',
    note: 'Toutes les façons de jouer comptent. Une partie compte une seule fois, et une donne préparée ne compte jamais.',
    classicNote: 'Seulement les donnes au hasard, jouées jusqu’au bout sans règle maison.',
    beaten: {
      run: (seat, count) => say`${player(seat)}\u00a0: ${number(count)} victoires de suite`,
      war: (seat, count) => say`${player(seat)}\u00a0: une bataille de ${cards(count)}`,
      shortest: (count) => say`La plus courte partie\u00a0: ${turns(count)}`,
      longest: (count) => say`La plus longue partie\u00a0: ${turns(count)}`,
    },
    countedFor: (seat: Seat) =>
      say`Cette partie a déjà compté, comme une victoire pour ${player(seat)}.`,
    countedAsDraw: say`Cette partie a déjà compté, comme un match nul.`,
  },

  transfer: {
    title: 'Exporter ou importer',
    about:
      'Un seul fichier contient ta partie, tes réglages et ton palmarès. L’importer remplace les réglages et ajoute son palmarès à celui d’ici. Il ne remplace ta partie que s’il en contient une.',
    export: 'Exporter',
    import: 'Importer',
    tooLarge:
      'Le fichier contient tout, mais il dépasse 50\u00a0Mo\u00a0: il est trop gros pour être importé.',
    refused: (why: string) => `Impossible d’importer ce fichier. ${why} Rien n’a été modifié.`,
    working: 'Importation…',
    imported: 'Fichier importé.',
    notSaved: (why: keyof typeof STORAGE) =>
      `Fichier importé pour l’instant, mais ce n’est pas enregistré\u00a0: ${STORAGE[why]}.`,
    gameStays: 'Le fichier ne contient pas de partie\u00a0: tu gardes la tienne.',
  },

  storage: {
    trouble: (why: keyof typeof STORAGE) =>
      `Tu peux jouer, mais ta partie n’est pas enregistrée\u00a0: ${STORAGE[why]}.`,
    damage: (parts: readonly (keyof typeof PARTS)[]) =>
      `Des données enregistrées étaient abîmées (${list(parts.map((part) => PARTS[part]))}). Elles ont été mises de côté.`,
    reload: 'Recharger',
    replaced: 'Une partie en cours a été remplacée par une plus récente.',
    takeBack: 'Y revenir',
  },
} satisfies typeof en;
