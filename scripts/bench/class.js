// A made-up class's export file: every child plays one game of eleven facts on each school day.
import { readFileSync } from 'node:fs';

const { settings } = JSON.parse(readFileSync('test/released/export-3-maths.json', 'utf8'));
const DAYS = 200;
const FACTS = 11;

export function classYear(children) {
  const players = Array.from({ length: children }, (_, number) => ({
    id: `child${number}`,
    name: `Child ${number + 1}`,
    created: 0,
    time: 0,
  }));
  const [results, answers] = [[], []];
  for (let day = 0; day < DAYS; day++) {
    for (let first = 0; first < children; first += 2) {
      const [game, time] = [`day${day}-${first}`, Date.UTC(2026, 0, 1 + day, 9, first)];
      const seats = players
        .slice(first, first + 2)
        .map(({ id }) => ({ player: id, computer: false }));
      results.push({
        id: game,
        time,
        way: 'maths',
        players: seats,
        result: day % 2 ? 'p1' : 'p2',
        turns: 10,
        biggestWar: 8,
        setsRecords: false,
        stopped: false,
      });
      seats.forEach(({ player }, seat) =>
        answers.push({ game, seat, player, answers: answersOn(day, first + seat, time) }),
      );
    }
  }
  return JSON.stringify({
    version: 4,
    settings,
    game: null,
    players,
    links: [],
    transfers: [],
    results,
    answers,
    damaged: [],
  });
}

function answersOn(day, child, time) {
  return Array.from({ length: FACTS }, (_, turn) => {
    const [a, y] = [1 + ((turn + day) % 10), 1 + ((child + 3 * day + turn) % 10)];
    const [operation, x, score] = [
      ['sum', a, a + y],
      ['difference', a + y, a],
      ['product', a, a * y],
      ['quotient', a * y, a],
    ][day % 4];
    const right = (day + turn * child) % 7 > 0;
    return {
      at: `0.${turn}.0`,
      operation,
      x,
      y,
      given: right ? score : 0,
      right,
      time: time + turn,
      seconds: 2 + (turn % 6),
    };
  });
}
