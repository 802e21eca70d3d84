// French: model-written, and not yet reviewed by a native speaker.
import { list, number, player, plural, the, verb } from '../../../messages/fr.ts';
import { capital } from '../../../messages/grammar.ts';
import { say } from '../../../messages/phrase.ts';
import type { HouseRules } from '../../../rules/house-rules.ts';
import type { Seat } from '../../../rules/seats.ts';
import type { en } from './en.ts';

const side = (left: boolean): string => (left ? 'gauche' : 'droite');

export const fr = {
  practice: {
    title: 'Qui gagne\u00a0?',
    asks: { nothing: 'Regarder', winner: 'Dire qui gagne', score: 'Dire son résultat' },
    question: (against: string) => `${against}. Touche la carte qui gagne, ou Bataille\u00a0!`,
    questionOfPairs: (against: string) =>
      `${against}. Touche les cartes qui gagnent, ou Bataille\u00a0!`,
    pick: (cardNames: readonly string[]) =>
      `${list(cardNames)} ${verb(cardNames, 'gagne', 'gagnent')}`,
    war: 'Bataille\u00a0!',
    opening: (tries: number): string =>
      tries % 2 === 1 ? 'Bien essayé\u00a0!' : 'Regarde encore.',
    level: 'Elles sont à la même place. Que se passe-t-il alors\u00a0?',
    order: (later: string, earlier: string, wins: HouseRules['wins']) =>
      `${capital(the(later))} vient après ${the(earlier)}. Quelle carte est la plus ${wins === 'high' ? 'forte' : 'faible'}\u00a0?`,
    among: (scores: readonly string[], wins: HouseRules['wins']) =>
      `${capital(list(scores))}\u00a0: quelle est la plus ${wins === 'high' ? 'grande' : 'petite'} valeur\u00a0? Ou y a-t-il égalité\u00a0?`,
    ownQuestion: (seat: Seat, sum: string) => say`${player(seat)}, combien font ${sum}\u00a0?`,
    answer: (name: string) => `Ta réponse, ${name}`,
    tryAgain: (tries: number, seat: Seat) =>
      say`${tries % 2 === 1 ? 'Bien essayé' : 'Regarde encore'}, ${player(seat)}\u00a0!`,
    check: 'Valider',
    erase: 'Effacer',
    typeANumber: 'Écris un nombre entier, puis touche Valider.',
    hints: {
      sum: (x: number, y: number) => `Pars de ${number(x)} et avance de ${number(y)}.`,
      difference: (x, y) => `Tu as ${x} et tu enlèves ${y}. Combien reste-t-il\u00a0?`,
      quotient: (x, y) => `Voici ${x} points, par groupes de ${y}. Compte les groupes.`,
      product: (x: number, y: number) =>
        `Compte ${plural(x, { one: '# rangée', other: '# rangées' })} de ${number(y)}.`,
    },
    whichWay: {
      sum: (y, left) => `Pour ajouter ${y}, va à ${side(left)}.`,
      difference: (y, left) => `Pour soustraire ${y}, va à ${side(left)}.`,
      product: (_, left) =>
        `${left ? 'Signes contraires' : 'Même signe'}\u00a0: va à ${side(left)}.`,
    },
    walk: (from, hops, size) =>
      `Pars de ${from} et fais ${plural(hops, { one: 'un bond', other: '# bonds' })} de ${size}.`,
    minus: 'Moins',
    right: 'Juste',
    report: 'Beau travail',
    knew: 'Tu savais que',
    workedAt: 'Tu as bien travaillé',
    toPractise: 'À revoir\u00a0:',
    readAloud: 'Lire à voix haute',
    readAloudNote: 'L’appareil dit chaque question et chaque résultat',
    aloud: (text: string) =>
      text
        .replaceAll(' + ', ' plus ')
        .replaceAll(' − ', ' moins ')
        .replace(/ × ?/g, ' fois ')
        .replaceAll(' ÷ ', ' divisé par ')
        .replace(/ \((−\d+)\)/g, ', $1')
        .replace(/−(?=\d)/g, 'moins ')
        .replaceAll(' = ', ' égale ')
        .replace(/(?<=\d)\/(?=\d)/g, ' sur '),
    rightFirstTime: 'Du premier coup',
    outOf: (some: number, all: number) => `${number(some)} sur ${number(all)}`,
    gotRight: 'Tu as trouvé',
  },

  maths: {
    game: 'Jeu de maths',
    practice: 'Entraînement',
    longer: 'Partie plus longue',
    sets: {
      title: 'Calculs',
      upTo: (most) => `Jusqu’à ${most}`,
      within: (most) => `Jusqu’à ${most}`,
      doubles: 'Doubles',
      integers: 'Nombres négatifs',
      tables: 'Tables',
      toTwelve: 'Jusqu’à 12 fois',
      ofTables: (tables) =>
        `${tables.length === 1 ? 'Table' : 'Tables'} de ${list(tables.map(String))}`,
      andMore: (named, count) => `${named} et ${count} de plus`,
    },
    title: 'Maths',
    helpDeck: (each, title) =>
      `${title}\u00a0: chacun reçoit des cartes à nombres pour ${each} coups.`,
    helpScore: {
      one: 'Chacun retourne une carte.',
      two: 'Chacun retourne deux cartes et calcule son résultat.',
    },
  },

  progress: {
    title: 'Progrès',
    none: 'Pas encore de réponse',
    about: 'Les premières réponses restent sur cet appareil, et ne vont nulle part ailleurs.',
    children: (count) => plural(count, { one: '# enfant', other: '# enfants' }),
    lastGames: 'Dernières parties',
    toPractise: 'À revoir',
    nothingToPractise: 'Rien à revoir.',
    known: 'Acquis',
    notAsked: 'Pas encore demandé',
    download: 'Télécharger le CSV',
    learning: 'En cours',
    howToBegin: [
      'Sur l’écran d’accueil, choisis Maths et les calculs à travailler.',
      'Chaque enfant écrit son prénom et appuie sur Distribuer.',
      'Reviens ici. S’ils ont joué sur d’autres appareils, exporte depuis chacun et ajoute les fichiers.',
    ],
    loading: 'Lecture des réponses…',
    class: 'Classe',
    child: 'Enfant',
    lastPlayed: 'Dernière partie',
    notPlayed: 'Pas encore',
    recent: 'Justes récemment',
    facts: 'Calculs',
    mostMissed: 'Les plus ratés',
    practise: 'Travailler ceux-ci',
    playHere: 'Jouer ici',
    addFiles: 'Ajouter des fichiers',
    printAll: 'Tout imprimer',
    inShort: (known, learning, missed) =>
      `Sait ${plural(known, { one: '# calcul', other: '# calculs' })} par cœur, en apprend ${number(learning)} et en a ${number(missed)} à revoir.`,
    meanings: {
      known: '\u00a0: juste et rapide, deux jours différents',
      learning: '\u00a0: juste jusqu’ici, mais pas encore par cœur',
      toPractise: '\u00a0: raté, et pas encore réussi deux fois depuis',
      notAsked: '\u00a0: n’est pas sorti dans une partie',
    },
    scanAtHome:
      'Scannez ce code avec un téléphone et jouez à la Bataille avec ces calculs. C’est gratuit et sans compte.',
  },

  recordSheet: {
    name: 'Fiche de résultats',
    title: 'Bataille\u00a0: fiche de résultats',
    date: 'Date\u00a0:',
    turn: 'Tour',
    war: 'bataille',
    comparison: 'Comparaison',
    missed: 'Un cadre épais marque ce qui n’a pas été réussi du premier coup.',
    leftOut: (count: number) =>
      `La fiche se limite à ${plural(count, { one: '# comparaison', other: '# comparaisons' })}. Les erreurs sont gardées, et les derniers tours sont omis.`,
  },
} satisfies typeof en;
