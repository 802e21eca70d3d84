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
    clearWhy:
      'Toutes les victoires et tous les records seront oubliés, et les étoiles aussi. C’est définitif.',
    bestRun: 'Meilleure série',
    personalBests: 'Autres records',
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
    notSaved: (why) =>
      `C’est modifié pour l’instant, mais ce n’est pas enregistré\u00a0: ${STORAGE[why]}.`,
    players: 'Joueurs',
    games: 'Parties',
  },

  storage: {
    error: (why: keyof typeof STORAGE) =>
      `Tu peux jouer, mais ta partie n’est pas enregistrée\u00a0: ${STORAGE[why]}.`,
    damage: (parts: readonly (keyof typeof PARTS)[]) =>
      `Des données enregistrées étaient abîmées (${list(parts.map((part) => PARTS[part]))}). Elles ont été mises de côté.`,
    reload: 'Recharger',
    replaced: 'Une partie en cours a été remplacée par une plus récente.',
    takeBack: 'Y revenir',
  },

  playerPage: {
    rename: 'Renommer',
    merge: 'Fusionner',
    split: 'Séparer',
    forget: 'Oublier',
    name: 'Nom',
    save: 'Enregistrer',
    needsName: 'Écris un nom.',
    nameTaken: (name) =>
      `Un joueur s’appelle déjà ${name}. Si c’est la même personne, utilise Fusionner.`,
    nobodyElse: 'Il n’y a pas d’autre joueur ici.',
    mergeHow: (name) =>
      `Qui d’autre est en fait ${name}\u00a0? Ses parties et ses réponses compteront ici. Séparer annule cela.`,
    separateHow: 'Ces joueurs ont été fusionnés. Appuie sur celui qui est quelqu’un d’autre.',
    moveHow: (name) =>
      `Si quelqu’un d’autre a joué sous le nom de ${name}, coche ses parties et donne-lui son propre nom.`,
    move: 'Déplacer ces parties',
    needsGames: 'Coche au moins une partie.',
    noGames: 'Il n’y a pas de partie à déplacer.',
    forgetPlayer: (name) => `Oublier ${name}\u00a0?`,
    forgetWhy:
      'Le joueur est entièrement effacé de cet appareil\u00a0: nom, animal, étoiles et réponses. Les autres gardent leurs victoires. C’est définitif.',
  },
} satisfies typeof en;
