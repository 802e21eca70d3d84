import { groupBy } from '../../src/formats/group-by.ts';
import { nameKey } from '../../src/formats/names.ts';
import { answerTo } from '../../src/rules/arithmetic.ts';

/** One game of a child's, from `[operation, x, y]`, with what they gave if it was wrong. */
export function workOf(name, facts, time = new Date(2027, 0, 8, 9).getTime()) {
  const answers = facts.map(([operation, x, y, wrong], turn) => ({
    ...{ at: `0.${turn}.0`, operation, x, y },
    given: wrong === undefined ? answerTo({ operation, x, y }) : wrong,
    right: wrong === undefined,
    time,
  }));
  return { game: `game-${time}`, seat: 0, player: name, answers };
}

/** Every grid at its largest, with a miss in every third square. */
export function fullestWork(name) {
  const pairs = (first, last) => {
    const side = Array.from({ length: last - first + 1 }, (_, step) => first + step);
    return side.flatMap((x) => side.map((y) => [x, y])).filter(([x, y]) => x && y);
  };
  const games = [
    ...['sum', 'difference', 'product'].flatMap((operation) =>
      [pairs(1, 14), pairs(-10, 10)].map((all) => all.map(([x, y]) => [operation, x, y])),
    ),
    pairs(1, 12).map(([x, y]) => ['quotient', x * y, y]),
  ];
  return games.map((facts, day) =>
    workOf(
      name,
      facts.map((fact, place) => (place % 3 ? fact : [...fact, 999])),
      new Date(2027, 0, 1 + day).getTime(),
    ),
  );
}

/** An export file that has just some games from `workOf`, and their players. */
export function fileWith(sets, empty) {
  const names = [...groupBy(sets, ({ player }) => nameKey(player)).values()].map(
    ([{ player }]) => player,
  );
  const idOf = (name) => `p${names.findIndex((each) => nameKey(each) === nameKey(name))}`;
  return JSON.stringify({
    ...JSON.parse(empty),
    players: names.map((name) => ({ id: idOf(name), name, created: 0, time: 0 })),
    answers: sets.map((set, game) => ({ ...set, game: `g${game}`, player: idOf(set.player) })),
  });
}
