// The page in French: model-written, and not yet reviewed by a native speaker.
import type { Warning } from '../formats/deal-text.ts';
import type { Where } from '../formats/input-error.ts';
import { quote } from '../formats/printable.ts';
import { JACK, type Rank, type Suit } from '../rules/card.ts';
import type { HouseRules } from '../rules/house-rules.ts';
import type { NoEffectReason } from '../rules/ineffective-rules.ts';
import type { Seat } from '../rules/seats.ts';
import type { Messages } from './en.ts';
import { capital, grammar } from './grammar.ts';
import { say, type Phrase } from './phrase.ts';

type Seats = readonly Seat[];

export const article = (name: string): string => (/^Ordinateur( \d)?$/.test(name) ? 'l’' : '');
export const { number, ungrouped, percent, plural, list, names, player } = grammar('fr', article);

const RANKS = ['valet', 'dame', 'roi', 'as', 'joker'];
const SUITS = { S: 'pique', H: 'cœur', D: 'carreau', C: 'trèfle' };
export const STORAGE = {
  full: 'le stockage de ce navigateur est plein',
  blocked: 'le stockage de ce navigateur est bloqué',
  lost: 'la connexion au stockage de ce navigateur est perdue',
  newer: 'les données stockées ici viennent d’une version plus récente du jeu, et restent intactes',
};
export const cards = (count: number): string =>
  plural(count, { one: '# carte', other: '# cartes' });
export const turns = (count: number): string => plural(count, { one: '# tour', other: '# tours' });
export const games = (count: number): string =>
  plural(count, { one: '# partie', other: '# parties' });
const rank = (value: Rank): string => RANKS[value - JACK] ?? String(value);
const isFeminine = (word: string): boolean => word === 'dame';
export const the = (word: string): string =>
  word === 'as' ? 'l’as' : `${isFeminine(word) ? 'la' : 'le'} ${word}`;
export const an = (word: string): string => (isFeminine(word) ? 'une' : 'un');
export const verb = (subjects: readonly unknown[], one: string, other: string): string =>
  plural(subjects.length, { one, other });
const versus = (counts: readonly number[]): string =>
  counts.map((count) => number(count)).join(' contre ');
const quoted = (text: string): string => `«\u00a0${quote(text).slice(1, -1)}\u00a0»`;
const at = (where: Where): string => (typeof where === 'number' ? `Ligne ${number(where)}` : where);
const howToWrite = (players: number): string =>
  `Il en faut ${number(players)}, un par ligne ou séparés par «\u00a0/\u00a0».`;

/** A bare number may be a score and not a card, so articles come only with a card's name. */
function beats(best: string, other: string | null): string {
  const word = RANKS.includes(best) || RANKS.includes(other ?? '') ? the : String;
  return capital(`${word(best)} ${other === null ? 'l’emporte' : `bat ${word(other)}`}`);
}

export const fr = {
  language: 'fr',
  ungrouped,
  number,
  percent,
  list,
  cards,
  turns,
  games,
  war: 'Bataille',
  player: (seat: Seat) => `Joueur ${number(seat + 1)}`,
  computer: 'Ordinateur',

  card: {
    rank,
    letter: (value: Rank) => ['V', 'D', 'R', 'A', '★'][value - JACK] ?? String(value),
    name: (value: Rank, suit: Suit | null) =>
      capital(suit ? `${rank(value)} de ${SUITS[suit]}` : rank(value)),
    minus: (value) => `moins ${value}`,
  },

  turn: {
    against: (scores: readonly string[]) => capital(scores.join(' contre ')),
    tieOfRanks: (count: number, value: Rank) =>
      `${['Deux', 'Trois', 'Quatre'][count - 2] ?? ''} ${['valets', 'dames', 'rois', 'as', 'jokers'][value - JACK] ?? rank(value)}`,
    tieOfScores: (scores: readonly string[]) => `Égalité à ${scores.join(' = ')}`,
    laying: (down: number, up: number) =>
      down === 0
        ? `${cards(up)} face visible`
        : `${plural(down, { one: '# carte cachée', other: '# cartes cachées' })} et ${plural(up, { one: '# visible', other: '# visibles' })}`,
    allLay: (tie: string, laying: string) => say`${tie}. Chacun pose ${laying}.`,
    someLay: (tie: string, seats: Seats, laying: string) =>
      say`${tie}. ${names(seats)} posent ${laying}.`,
    staysUp: (tie: string, short: Seat, other: Seat, laying: string) =>
      say`${tie}. ${player(short)} n’a plus rien, sa carte reste en jeu\u00a0; ${player(other)} pose ${laying}.`,
    allLayFewer: (tie: string, short: Seat, held: number, laying: string) =>
      say`${tie}. ${player(short)} a seulement ${cards(held)}, donc chacun pose ${laying}.`,
    oneLaysFewer: (tie: string, short: Seat, held: number, other: Seat, laying: string) =>
      say`${tie}. ${player(short)} a seulement ${cards(held)} à poser\u00a0; ${player(other)} pose ${laying}.`,
    takes: (seat: Seat, count: number, inWar: boolean) =>
      say`${player(seat)} ${inWar ? 'gagne la bataille et ' : ''}prend ${cards(count)}`,
    beats: (best: string, other: string | null, takes: Phrase) =>
      say`${beats(best, other)}\u00a0: ${takes}.`,
    forfeits: (tie: string, seats: Seats, haveNone: boolean, takes: Phrase) =>
      say`${tie}, mais ${names(seats)} ${verb(seats, 'n’a', 'n’ont')} ${haveNone ? 'plus' : 'pas assez'} de cartes pour la bataille\u00a0: ${takes}.`,
    cannotFight: (tie: string, seats: Seats) =>
      say`${tie}, mais ${names(seats)} ${verb(seats, 'ne peut', 'ne peuvent')} pas faire une bataille complète.`,
    nobodyFights: (tie: string, players: number, haveNone: boolean) =>
      say`${tie}, et ${players === 2 ? 'personne' : 'aucun des adversaires'} n’a ${haveNone ? 'plus' : 'assez'} de cartes pour la bataille.`,
    out: (seats: Seats) => say`${names(seats)} ${verb(seats, 'sort', 'sortent')} du jeu.`,
  },

  ending: {
    noWar: 'Les joueurs à égalité n’avaient pas assez de cartes pour la bataille.',
    wins: (seat: Seat) => say`${player(seat)} gagne`,
    draw: 'Match nul',
    endless: 'Cette partie est sans fin',
    lead: (seat: Seat, counts: readonly number[]) =>
      say`${player(seat)} a le plus de cartes, ${versus(counts)}`,
    level: (seats: Seats, players: number, count: number) =>
      players === 2
        ? say`chacun a ${cards(count)}`
        : say`${names(seats)} sont à égalité avec ${cards(count)}`,
    hasAll: (seat: Seat) => say`${player(seat)} a toutes les cartes.`,
    playedOut: (lead: Phrase) => say`Il n’y a plus de tour à jouer, et ${lead}.`,
    drawnTable: say`Personne ne prend le pli.`,
    tableLeft: (lead: Phrase) =>
      say`Personne ne prend le pli\u00a0: la partie s’arrête, et ${lead}.`,
    turnLimit: (lead: Phrase) => say`C’était le dernier tour, et ${lead}.`,
    stopped: (lead: Phrase) => say`La partie a été arrêtée ici, et ${lead}.`,
    tooLong: (count: number) => say`Personne n’a gagné en ${turns(count)}.`,
    repeat: (turn: number) =>
      say`Les paquets sont les mêmes ${turn === 0 ? 'qu’au début' : `qu’après le tour ${number(turn)}`}\u00a0: les mêmes tours se répéteraient sans fin.`,
    leadOfMany: (seat, count, others, held) =>
      say`${player(seat)} a le plus de cartes, ${count}, devant ${names(others, article, held)}`,
  },

  log: {
    standardRules: 'règles standard',
    givenPiles: 'Paquets préparés',
    turn: (turn: number, rounds: readonly string[], outcome: Phrase) =>
      say`Tour ${number(turn)}\u00a0: ${rounds.join(', bataille, ')}. ${outcome}`,
    round: (plays: readonly string[]) => plays.join(' contre '),
    reshuffled: (play: string) => `${play} (après mélange)`,
    end: (headline: Phrase, turnCount: number, wars: number, why: Phrase) =>
      say`${headline}\u00a0: ${turns(turnCount)}, ${plural(wars, { one: '# bataille', other: '# batailles' })}. ${why}`,
  },

  table: {
    unused: (count) =>
      `${cards(count)} ${plural(count, { one: 'reste', other: 'restent' })} hors du jeu.`,
    pile: (name: string, count: number) =>
      `Retourner pour ${article(name)}${name}, ${cards(count)}`,
    wonPile: (name: string, count: number) =>
      `${capital(article(name))}${name} a gagné ${cards(count)}`,
    out: 'Fini',
    leftOut: { 'not-tied': 'Hors bataille', 'too-few': 'Pas assez de cartes' },
    shuffles: 'On mélange',
    warBanner: (wars: number) =>
      ['Bataille\u00a0!', 'Double bataille\u00a0!', 'Triple bataille\u00a0!'][wars - 1] ??
      `Bataille ×${number(wars)}\u00a0!`,
    atStake: (count: number) => `${cards(count)} en jeu`,
    captured: (value: Rank) =>
      `${capital(rank(value))} ${isFeminine(rank(value)) ? 'capturée' : 'capturé'}\u00a0!`,
    firstFlip: (seats: Seats) =>
      seats.length > 2
        ? say`Chacun touche son paquet pour retourner une carte.`
        : say`${names(seats)}, touchez votre paquet pour jouer.`,
    firstFlipAlone: say`Touche ton paquet pour jouer. L’ordinateur joue après toi.`,
    computersOnly: say`Seuls des ordinateurs jouent.`,
    shows: (seat: Seat, score: string) => say`${player(seat)} retourne ${an(score)} ${score}.`,
    showsSum: (seat: Seat, sum: string) => say`${player(seat)} montre ${sum}.`,
    flipsNext: (seats: Seats) => say`À ${names(seats)} de jouer.`,
    turn: (turn: number, limit: number | 'none') =>
      `Tour ${number(turn)}${limit === 'none' ? '' : ` sur ${number(limit)}`}`,
    houseRules: 'Règles maison',
    held: (counts: string) => `Cartes\u00a0: ${counts}`,
    goOn: (button: string) =>
      say`Il ne reste que des ordinateurs\u00a0: touche «\u00a0${button}\u00a0» pour continuer.`,
    toGo: (count: number) =>
      count === 1 ? 'Plus qu’un tour\u00a0!' : `Plus que ${turns(count)}\u00a0!`,
    stoppedAfter: (turn) => `Cette partie a été arrêtée après le tour ${number(turn)}.`,
  },

  controls: {
    flipAll: (): string => 'Retourner',
    undo: 'Annuler',
    redo: 'Rétablir',
    autoplay: 'Auto',
    skip: 'Aller à la fin',
    stop: 'Arrêter\u00a0: qui a le plus de cartes gagne',
    stopLater: 'Après le premier tour',
    newGame: 'Nouvelle partie',
    copyLink: 'Copier le lien',
    sound: 'Son',
    speeds: { 0.5: 'Lente', 1: 'Normale', 3: 'Rapide', 10: 'Maximale' },
    speed: 'Vitesse\u00a0:',
    waiting: 'Le mode auto attend',
    playOn: 'Reprendre',
  },

  end: {
    rematch: 'Revanche',
    playOn: 'Mélanger et continuer',
    soFar: 'Victoires',
    shape: 'Le nombre de cartes de chacun, tour par tour',
    turns: (count: number) => plural(count, { one: 'Tour', other: 'Tours' }),
    wars: (count: number) => plural(count, { one: 'Bataille', other: 'Batailles' }),
    biggestHaul: 'Plus gros pli',
    newRecord: 'Nouveau record\u00a0!',
  },

  start: {
    tagline: ({ score, wins }: HouseRules) =>
      score === 'rank'
        ? `Une carte chacun. La plus ${wins === 'high' ? 'forte' : 'faible'} gagne.`
        : `Deux cartes chacun. Le plus ${wins === 'high' ? 'grand' : 'petit'} résultat gagne.`,
    name: (seat: Seat) => `Nom du joueur ${number(seat + 1)}`,
    isComputer: (seat: Seat) =>
      seat === 1 ? 'Jouer contre l’ordinateur' : `L’ordinateur est le joueur ${number(seat + 1)}`,
    person: 'Humain',
    addPlayer: 'Ajouter un joueur',
    removePlayer: (seat: Seat) => `Retirer le joueur ${number(seat + 1)}`,
    ways: 'Façon de jouer',
    tiles: {
      classic: 'Normale',
      quick: 'Rapide',
    },
    minutes: (count: number) => `${number(count)} min`,
    deal: 'Distribuer',
    badLink: (why: string) => `Ce lien a un problème. ${why}`,
    clearLink: 'Retirer cette donne',
    continueGame: 'Reprendre la partie',
    whoAndWhere: (seats: Seats, turn: number) => say`${names(seats)}, tour ${number(turn)}`,
    about: {
      classic: 'On joue jusqu’à ce que quelqu’un ait tout.',
      limit: (count) => `Après ${turns(count)}, qui a le plus de cartes gagne.`,
      once: 'Chaque carte sert une fois. Qui en prend le plus gagne.',
    },
    badDeal: (why) => `La donne dans «\u00a0Enseignants\u00a0» a un problème. ${why}`,
    regulars: 'Ont déjà joué ici',
    animalOf: (seat) => `Animal du joueur ${number(seat + 1)}`,
    pickAnimal: 'Choisis un animal',
    noAnimal: 'Pas d’animal',
    animals: {
      fox: 'Renard',
      owl: 'Hibou',
      cat: 'Chat',
      dog: 'Chien',
      lion: 'Lion',
      tiger: 'Tigre',
      panda: 'Panda',
      frog: 'Grenouille',
      monkey: 'Singe',
      rabbit: 'Lapin',
      unicorn: 'Licorne',
      penguin: 'Manchot',
    },
    rest: 'Autres choix',
    leaveLesson: 'Quitter cette leçon',
    notKept: 'Sans prénom, les réponses ne sont pas gardées.',
    addInitial: (name) =>
      `Deux joueurs s’appellent ${name}. Ajoute une initiale pour les distinguer.`,
  },

  deal: {
    numbered: (deal: number) => `Donne ${deal}`,
    playedOn: (deal: number) => `Donne ${deal}, prolongée`,
    setUp: 'Donne préparée',
    titleLine: (where: Where, text: string) =>
      `${at(where)}\u00a0: ${quoted(text)} est lu comme un titre.`,
    warning(warning: Warning): string {
      if (warning.code === 'title-is-cards')
        return `${at(warning.where)}\u00a0: on dirait des cartes, mais c’est un titre, qui n’est pas joué.`;
      const readings = [
        `une ligne par joueur (${warning.asRows})`,
        `des colonnes ou des listes (${warning.asOther})`,
      ];
      const how = (warning.rowsWin ? readings : readings.reverse()).join(', et non comme ');
      return `Le texte est ambigu. Il est lu comme ${how}. Pour lever le doute, commencer la ligne de chaque paquet par un nom et un deux-points.`;
    },
  },

  rules: {
    title: 'Règles maison',
    standard: 'standard',
    changed: (count: number) => plural(count, { one: '# modifiée', other: '# modifiées' }),
    setBy: (way) => `«\u00a0${way}\u00a0» fixe ces règles pour sa partie\u00a0:`,
    backToStandard: 'Revenir au standard',
    groups: { cards: 'Les cartes', turn: 'Un tour', war: 'Une bataille', end: 'La fin' },
    numberOfTurns: 'Nombre de tours',
    limitNote: 'Ensuite, qui a le plus de cartes gagne',
    limitRange: (most: number) => `Il faut un nombre entier de 1 à ${number(most)}.`,
    noLimit: 'Sans limite',
    change: (title: string, value: string) => `${title}\u00a0: ${value.toLowerCase()}`,
    titles: {
      players: 'Joueurs',
      deck: 'Cartes',
      jokers: 'Jokers',
      aces: 'As',
      score: 'On compare',
      wins: 'Carte gagnante',
      'won-cards': 'Cartes gagnées',
      pickup: 'Ramassage',
      'face-down': 'Cartes cachées par bataille',
      'war-with': 'Qui fait la bataille',
      'short-war': 'Trop peu de cartes pour la bataille',
      'turn-limit': 'Limite de tours',
    },
    values: {
      players: { 2: 'Deux', 3: 'Trois', 4: 'Quatre' },
      deck: {
        '2-A': 'Du 2 à l’as',
        '6-A': 'Du 6 à l’as',
        '7-A': 'Du 7 à l’as',
        '9-A': 'Du 9 à l’as',
        '2-10': 'Du 2 au 10',
        'A-10': 'De l’as au 10',
        'A-9': 'De l’as au 9',
      },
      jokers: { 0: 'Aucun', 2: 'Deux' },
      aces: {
        high: 'Forts',
        low: 'Faibles',
        'lose-to-two': 'Forts, sauf contre un 2',
        'lose-to-lowest': 'Battus par la plus faible',
      },
      score: {
        rank: 'Une carte chacun',
        sum: 'La somme de deux cartes',
        difference: 'La différence de deux cartes',
        product: 'Le produit de deux cartes',
        digits: 'Deux cartes, deux chiffres',
        fraction: 'Deux cartes, en fraction',
      },
      wins: { high: 'La plus forte', low: 'La plus faible (inversée)' },
      'won-cards': {
        under: 'Mises sous ton paquet',
        shuffled: 'Mélangées plus tard',
        kept: 'Gardées, un seul passage',
      },
      pickup: {
        'winner-first': 'Cartes du gagnant d’abord',
        'loser-first': 'Cartes du gagnant à la fin',
        'seat-order': 'Cartes du joueur 1 d’abord',
        shuffled: 'En mélangeant',
        'as-played': 'Dans l’ordre du jeu',
        'high-first': 'Les plus fortes d’abord',
      },
      'face-down': { 0: 'Aucune', 1: '1 carte', 2: '2 cartes', 3: '3 cartes', 4: '4 cartes' },
      'war-with': { all: 'Tout le monde', tied: 'Les joueurs à égalité' },
      'short-war': {
        match: 'Chacun en pose moins',
        lose: 'Tu perds',
        'last-card': 'La dernière reste en jeu',
        draw: 'Match nul',
      },
    },
    cautions: {
      unfair: 'Cela avantage une place, et beaucoup de parties sont sans fin.',
      tableLeft: 'Parfois, personne ne peut faire la bataille, et la partie s’arrête.',
      draws: 'Cela donne beaucoup de matchs nuls.',
    },
    idle: (what: string, why: NoEffectReason) =>
      `${what} est sans effet ${
        {
          'two-players': 'à deux joueurs',
          'two-cards-up': 'avec deux cartes visibles, où l’as vaut 1',
          'no-aces': 'dans un jeu sans as',
          'no-twos': 'dans un jeu sans 2',
          'given-piles': 'avec des paquets préparés',
          'never-replayed': 'si les cartes gagnées ne sont pas rejouées',
          'no-face-down': 'si aucune carte n’est posée face cachée',
          'over-sooner': 'si les cartes s’épuisent avant',
        }[why]
      }.`,
    thisChoice: 'Ce choix',
    more: 'Autres règles',
  },

  help: {
    title: 'Comment jouer',
    houseRule: 'Règle maison',
    deck: (count: number, ranks: string) =>
      `On mélange et on distribue un jeu de ${cards(count)}, ${ranks.toLowerCase()}.`,
    numbers: (highest: number) => `de 1 à ${number(highest)}`,
    players: (count: number, each: number) =>
      `Chacun des ${number(count)} joueurs reçoit ${cards(each)}. Qui n’en a plus sort du jeu.`,
    jokers: 'Les deux jokers sont plus forts que toutes les autres cartes.',
    score: {
      rank: 'Chacun retourne sa carte du dessus. La couleur ne compte pas.',
      sum: 'Chacun retourne deux cartes et les additionne.',
      difference: 'Chacun retourne deux cartes et soustrait la plus petite de la plus grande.',
      product: 'Chacun retourne deux cartes et les multiplie.',
      digits: 'Chacun retourne deux cartes\u00a0: d’abord les dizaines, puis les unités.',
      fraction:
        'Chacun retourne deux cartes et fait une fraction\u00a0: la plus petite sur la plus grande.',
    },
    wins: {
      high: 'La plus grande valeur remporte le pli.',
      low: 'La plus petite valeur remporte le pli.',
    },
    aces: {
      high: 'L’as est fort, au-dessus du roi.',
      low: 'L’as est faible, en dessous du 2.',
      'lose-to-two': 'L’as est fort, mais devient faible si un 2 est visible.',
      'lose-to-lowest':
        'L’as est fort, mais devient faible si la plus petite carte du jeu est visible.',
    },
    aceIsOne: 'L’as est marqué 1\u00a0: c’est la plus petite carte.',
    values: 'L’as vaut 1, le valet 11, la dame 12, le roi 13 et le joker 14.',
    wonCards: {
      under: 'Tu mets les cartes gagnées sous ton paquet.',
      shuffled:
        'Les cartes gagnées vont sur un tas, que tu mélanges et joues quand ton paquet est vide.',
      kept: 'Les cartes gagnées vont sur un tas, et ne sont pas rejouées.',
    },
    pickup: {
      'winner-first': 'Qui gagne ramasse ses propres cartes en premier.',
      'loser-first': 'Qui gagne ramasse ses propres cartes en dernier.',
      'seat-order': 'On ramasse d’abord les cartes du joueur 1.',
      shuffled: 'On les mélange en les ramassant.',
      'as-played': 'On les ramasse dans l’ordre où elles ont été jouées.',
      'high-first': 'On ramasse d’abord les plus fortes.',
    },
    war: (laying: string) =>
      `Égalité\u00a0? Bataille\u00a0! Chacun pose ${laying}, et les nouvelles cartes décident qui prend tout.`,
    warWith: {
      all: 'Tout le monde fait la bataille, pas seulement les joueurs à égalité.',
      tied: 'Seuls les joueurs à égalité font la bataille.',
    },
    shortWar: (rule: HouseRules['short-war'], full: number) =>
      `Si une personne a moins de ${cards(full)} pour une bataille, ${
        {
          match: 'chacun en pose autant qu’elle. Qui ne peut rien poser sort du jeu.',
          lose: 'elle sort du jeu. Si tout le monde en manque, le plus gros paquet gagne.',
          'last-card':
            'elle pose tout ce qu’elle a, et cela reste en jeu jusqu’à la fin de la bataille.',
          draw: 'il y a match nul.',
        }[rule]
      }`,
    end: (onceThrough: boolean, limit: number | 'none') =>
      `Pour gagner, il faut ${onceThrough ? 'avoir pris le plus de cartes quand les paquets sont vides' : 'prendre toutes les cartes'}${limit === 'none' ? '' : `, ou en avoir le plus après ${turns(limit)}`}.`,
    keys: (keys: readonly string[]) =>
      `Touche ton paquet pour retourner une carte. Au clavier, les paquets se jouent avec ${list(keys)}, et Espace joue pour tout le monde.`,
    smallerWar: {
      text: 'Les règles françaises font souvent poser une seule carte cachée, ou aucune, au lieu de trois. Tu peux choisir ici.',
      nextGame: 'Ton choix vaudra quand tu toucheras «\u00a0Nouvelle partie\u00a0».',
    },
  },

  menu: {
    title: 'Menu',
    language: 'Langue',
    theme: 'Tapis',
    themes: { system: 'Comme le système', light: 'Clair', dark: 'Sombre' },
    speed: 'Vitesse du mode auto',
    pauseForWars: 'Pause aux batailles',
    pauseForWarsNote: 'Le mode auto te laisse jouer les batailles',
    faceToFace: 'Face à face',
    faceToFaceNote: 'Pose l’écran à plat\u00a0: chaque place se tourne vers son joueur',
    settings: 'Réglages',
  },

  install: {
    title: 'Installer',
    onApple:
      'Dans Safari, touche Partager, puis «\u00a0Sur l’écran d’accueil\u00a0». Ouvre le jeu de là une fois avec le réseau, et ensuite il s’en passe. Le mode silencieux coupe ses sons.',
    saves:
      'Le jeu de l’écran d’accueil a ses propres sauvegardes, vides au départ. Pour garder les tiennes, utilise Exporter ici et Importer là-bas. Les deux sont dans le Menu.',
  },

  loading: {
    wait: 'Chargement…',
    failed:
      'Une partie du programme n’a pas pu être chargée. Vérifie le réseau, ou recharge la page.',
    retry: 'Réessayer',
  },

  sheets: {
    close: (title: string) => `Fermer «\u00a0${title}\u00a0»`,
    done: 'Terminé',
    print: 'Imprimer',
    cancel: 'Annuler',
    dismiss: 'Fermer',
    messages: 'Messages',
    leave: 'Quitter cette partie\u00a0?',
    leaveWhy: 'La partie en cours n’est pas finie, et sera effacée.',
    startNew: 'Nouvelle partie',
    copyThis: 'Texte à copier',
    copyByHand:
      'Ce navigateur ne laisse pas la page copier. Sélectionne le texte et copie-le toi-même.',
    linkCopied: 'Lien copié',
  },

  history: {
    title: 'Historique',
    copy: 'Copier',
    copied: 'Journal copié',
    log: 'Journal',
    earlier: 'Copie le journal pour voir les tours précédents.',
    empty: 'Aucun tour n’a encore été joué.',
    timeline: 'Frise',
    after: (turn: number, held: readonly string[]) =>
      `Après le tour ${number(turn)}\u00a0: ${held.join(', ')}`,
    aWar: 'une bataille',
  },

  odds: {
    title: 'Chances',
    how: 'Le calcul sait qui a quelles cartes, mais pas dans quel ordre\u00a0: il ne dévoile donc rien.',
    chance: 'Chances de gagner',
    rough: 'Chances estimées',
    working: (title: string) => `${title}\u00a0: calcul en cours`,
    nobody: (share: string) => `personne ${share}`,
    failed: 'Calcul impossible ici',
    failedWhy: () =>
      'Le calcul des chances a besoin des web workers et de WebAssembly, que ce navigateur n’a pas pu lancer.',
    chances: (title: string, chances: string) => `${title}\u00a0: ${chances}`,
  },

  problems: {
    'not-a-card': ({ where, text }) =>
      `${at(where)}\u00a0: ${quoted(text)} n’est pas une carte\u00a0; il faut écrire 2–10, J (valet), Q (dame), K (roi), A ou Joker, avec ou sans couleur.`,
    'one-for-ace': ({ where, text }) =>
      `${at(where)}\u00a0: ${quoted(text)} n’est pas une carte\u00a0; l’as s’écrit A.`,
    'one-for-high-ace': ({ where, text }) =>
      `${at(where)}\u00a0: ${quoted(text)} n’est pas une carte tant que l’as est fort\u00a0; écris A, ou choisis les as faibles dans les règles maison.`,
    'foreign-card': ({ where, text, letter }) =>
      `${at(where)}\u00a0: ${quoted(text)} ne convient pas, car les cartes se notent ici en anglais\u00a0; cette valeur s’écrit ${letter}.`,
    'as-twice': ({ where, text }) =>
      `${at(where)}\u00a0: ${quoted(text)} désigne l’as de pique, et apparaît deux fois\u00a0; un as s’écrit A.`,
    'card-twice': ({ where, text }) =>
      `${at(where)}\u00a0: ${quoted(text)} apparaît deux fois, or chaque carte d’un jeu est unique.`,
    'fifth-of-rank': (card) =>
      `${at(card.where)}\u00a0: ${quoted(card.text)} est ${an(rank(card.rank))} cinquième ${rank(card.rank)}, or un jeu n’en a que quatre.`,
    'third-joker': ({ where, text }) =>
      `${at(where)}\u00a0: ${quoted(text)} est un troisième joker, or un jeu n’en a que deux.`,
    'short-pile': ({ where, player, has, needs }) =>
      `${at(where)}\u00a0: le paquet du joueur ${number(player)} ${has === 0 ? 'est vide' : 'n’a qu’une carte'}. Il faut ${cards(needs)} pour un tour.`,
    'no-piles': ({ players }) => `Il n’y a aucun paquet. ${howToWrite(players)}`,
    'pile-count': ({ where, found, players }) =>
      `${at(where)}\u00a0: le texte contient ${plural(found, { one: '# paquet', other: '# paquets' })}. ${howToWrite(players)}`,
    'cards-in-name': ({ where, text }) =>
      `${at(where)}\u00a0: ${quoted(text)} précède un deux-points, comme un nom, mais contient des cartes. Il faut une ligne par paquet, avec un seul deux-points.`,
    'cards-as-name': ({ where, text }) =>
      `${at(where)}\u00a0: ${quoted(text)} précède un deux-points, comme un nom, mais ne contient que des cartes. Il faut mettre le nom en premier, ou retirer le deux-points.`,
    'not-a-count': ({ where, text }) =>
      `${at(where)}\u00a0: ${quoted(text)} devrait être le nombre de cartes du paquet suivant.`,
    'short-count': ({ where, count, found }) =>
      `${at(where)}\u00a0: le nombre annoncé est ${number(count)}, mais le texte s’arrête après ${cards(found)}.`,
    'deal-too-long': () =>
      'Le texte dépasse 64\u00a0Kio\u00a0: c’est bien trop long pour une donne.',
    'empty-file': () => 'Ce fichier est vide ou illisible.',
    'pile-missing': ({ key }) => `Il manque ${key}, or il faut un paquet par joueur.`,
    'pile-extra': ({ key, players }) =>
      `${key} est un paquet de trop pour ${number(players)} joueurs.`,
    'not-a-set': ({ text }) =>
      `facts doit être une série comme add-10, doubles ou times-2,5,10, et non ${quote(text)}.`,
    'not-with-facts': ({ key }) =>
      `${key} ne va pas avec facts, qui apporte ses propres cartes et ses règles.`,
    'not-with-choose': ({ key }) =>
      `${key} ne va pas avec choose=3\u00a0: en Tactique, on compare une carte chacun, on garde ses plis, et il n’y a pas de questions.`,
    'empty-link': () => 'Ce lien ne contient ni donne ni règles.',
    'not-a-choice': ({ key, text, choices }) =>
      `${key} doit être l’une des valeurs ${choices.join(', ')}, et non ${quoted(text)}.`,
    'not-a-number': ({ key, text, most }) =>
      `${key ?? 'Ce'} doit être un nombre entier de 1 à ${number(most)}${text.trim() && `, et non ${quoted(text)}`}.`,
    'export-too-long': () => 'Il dépasse 512\u00a0Mo, ce qui n’arrive à aucun export.',
    'not-an-export': () => 'Ce n’est pas un fichier exporté par Bataille.',
    'cut-short': () => 'Il est abîmé ou incomplet.',
    'newer-version': () => 'Il vient d’une version plus récente du jeu.',
    'bad-field': ({ field }) => `Son champ ${quoted(field)} est absent ou incorrect.`,
    'wrong-cards': () => 'Ses cartes ne sont pas celles de son numéro de donne.',
    unreachable: () => 'Il indique une position que sa partie n’atteint jamais.',
    'not-a-fact': ({ text }) =>
      `${quote(text)} n’est pas un calcul possible dans une liste. Écris 3p4, 9m4, 7x8 ou 56d7, avec des nombres comme ceux des séries.`,
    'bad-list': ({ least, most }) =>
      `Une liste doit avoir de ${least} à ${most} calculs différents, tous de la même opération.`,
    'rival-alone': () => 'rival demande choose=3, car seul le jeu Tactique a des rivaux.',
  },

  sums: {
    names: {
      sum: 'Somme',
      difference: 'Différence',
      product: 'Produit',
      quotient: 'Quotient',
      digits: 'Numération',
      fraction: 'Fractions',
    },
    signs: { sum: '+', difference: '−', product: '×', quotient: '÷' },
    digits: (x, y) =>
      `${plural(x, { one: '# dizaine', other: '# dizaines' })} ${plural(y, { one: '# unité', other: '# unités' })}`,
  },

  results: {
    wins: (seat: Seat) => `Joueur ${number(seat + 1)} gagne`,
    draws: 'Matchs nuls',
    endless: 'Sans fin',
    over: (count: number) => `plus de ${number(count)}`,
  },

  playerCard: {
    last: (day) => `la dernière le ${day}`,
    partners: (partners) => `avec ${list(partners)}`,
  },

  lessonCode: {
    qr: 'Code QR du lien',
    typed: 'Code de la leçon\u00a0:',
    open: 'Ouvrir une leçon',
  },
} satisfies Messages;
