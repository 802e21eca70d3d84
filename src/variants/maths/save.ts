import type { Variant } from '../../controller/variant.ts';
import { InputError } from '../../formats/input-error.ts';
import { Game } from '../../rules/game.ts';
import { cardsUp, STANDARD } from '../../rules/house-rules.ts';
import { bySeat, mapSeats, seatsFor, seatsWhere } from '../../rules/seats.ts';
import type { SavedGame } from '../../storage/current.ts';
import { gameOf, matchAt, saveMatch, type StoredVariant } from '../../storage/saved-game.ts';
import { factsIn } from './fact-sets.ts';
import { keyOfFact } from './facts.ts';
import { hasAnswered, type MathsMatch } from './questions.ts';
import { asking, factRules, type MathsRules } from './rules.ts';
import { readSet, writeSet } from './set-names.ts';

export const mathsSave: StoredVariant['save'] = {
  write(match: MathsMatch, standard) {
    const { facts, ask }: MathsRules = match.game.rules;
    const { answers = {}, given = {}, earlier = [] } = match.practice ?? {};
    const answered = seatsFor(match.players.length).map((seat) => hasAnswered(match, seat));
    return {
      ...(facts && { facts: { set: writeSet(facts.set), each: facts.each } }),
      ask: ask ?? 'nothing',
      answers,
      given,
      cursor: { ...standard.cursor, answered },
      earlier: earlier.map(saveMatch),
    };
  },
  read: readMatch,
};

function readMatch(saved: SavedGame, variant: Variant): MathsMatch {
  const { facts, ask, answers, given, cursor, earlier } = saved;
  const match = matchAt(saved, variant, () =>
    facts
      ? gameOfFacts(saved, facts)
      : gameOf({ ...saved, rules: { ...saved.rules, ...asking(ask) } }),
  );
  if (ask === 'nothing') return match;
  const practice = {
    answers,
    given,
    answered: seatsWhere(bySeat(...cursor.answered), Boolean),
    earlier: earlier.map((each) => readMatch({ ...each, earlier: [] }, variant)),
  };
  return { ...match, practice };
}

/** Misses may have come back, so the piles are checked against the set, and not the deal number. */
function gameOfFacts(saved: SavedGame, { set, each }: NonNullable<SavedGame['facts']>): Game {
  const { players, wins } = saved.rules;
  const facts = { set: readSet(set), each };
  const rules = { ...STANDARD, players, wins, ...factRules(facts), ...asking(saved.ask) };
  const known = new Set(factsIn(facts.set).map(keyOfFact));
  const size = cardsUp(rules);
  const piles = mapSeats(saved.piles, (text) => {
    const numbers = text.split(' ').map(Number);
    const keys = Array.from({ length: each }, (_, place) => {
      const [x = NaN, y = 0] = numbers.slice(place * size, (place + 1) * size);
      return keyOfFact({ operation: facts.set.operation, x, y });
    });
    if (numbers.length !== each * size || !keys.every((key) => known.has(key)))
      throw new InputError({ code: 'bad-field', field: 'game.piles' });
    return numbers.map((number) => ({ number }));
  });
  return new Game({ dealNumber: saved.dealNumber, piles, rules });
}
