// Plays each rival against Easy and Clever, and reviews some games. Each deal is played from both seats.
import { build } from 'vite';
import { percentile, report } from './report.js';

const GAMES = { played: 1000, reviewed: 200 };
const RIVALS = ['easy', 'show-off', 'hothead', 'clever', 'cunning', 'sharp'];

export async function benchTactics() {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    build: { ssr: 'test/support/tactics.ts', write: false },
    ssr: { noExternal: true },
  });
  const { tactics, playedOut, pickOf, mistakesIn } = await import(
    `data:text/javascript,${encodeURIComponent(output[0].code)}`
  );

  function* games(rival, other, count) {
    for (let played = 0; played < count; played++) {
      const seat = played % 2;
      const start = tactics(1 + Math.floor(played / 2), [], { jokers: 2 });
      const game = playedOut(start, (game, turn, made) =>
        pickOf(game.orderAfter(turn)[made] === seat ? rival : other, game, turn, made),
      );
      yield { game, seat, ...game.finish() };
    }
  }

  console.log(`\nTactics, ${GAMES.played} two-player games with jokers for each pair`);
  for (const rival of RIVALS)
    for (const other of ['easy', 'clever']) {
      let [wins, wars] = [0, 0];
      for (const { game, seat, turns, ending } of games(rival, other, GAMES.played)) {
        wins += ending.result === seat;
        wars += game.totalsAfter(turns).wars;
      }
      const [share, each] = [100 * wins, wars].map((sum) => (sum / GAMES.played).toFixed(1));
      report(`${rival} against ${other}`, `wins ${share}%, ${each} wars a game`);
    }

  console.log(`\nReview of ${GAMES.reviewed} games against Clever`);
  for (const rival of ['easy', 'clever', 'sharp']) {
    let [named, picks] = [0, 0];
    const times = [];
    for (const { game, seat, turns } of games(rival, 'clever', GAMES.reviewed)) {
      const started = performance.now();
      named += mistakesIn(game, [1 - seat]).length;
      times.push(performance.now() - started);
      picks += turns;
    }
    const [median, slow] = [50, 95].map((share) => percentile(times, share).toFixed(0));
    report(
      rival,
      `${named} of ${picks} picks named, in ${median} ms a game, 95% within ${slow} ms`,
    );
  }
}
