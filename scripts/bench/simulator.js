// Measures `war simulate`, and a baseline command beside it if there is one.
import { exec, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { percentile, report } from './report.js';

const GAMES = 1_000_000;
const RUNS = 5;
const PRINT_MEMORY =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

function simulate(games, threads) {
  const war = ['dist/cli/war.js', 'simulate', `--games=${games}`, `--threads=${threads}`, '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', PRINT_MEMORY, ...war], {
    encoding: 'utf8',
  });
  const { seconds } = JSON.parse(stdout);
  return { seconds, rate: games / seconds, megabytes: Math.round(parseInt(stderr) / 1024) };
}

/** A baseline either prints its `gamesPerSecond`, or plays a million games while we time it. */
async function baselineRate(command) {
  const started = performance.now();
  const printed = /"gamesPerSecond":\s*([\d.]+)/.exec((await promisify(exec)(command)).stdout);
  return printed ? Number(printed[1]) : (GAMES * 1000) / (performance.now() - started);
}

export async function benchSimulator(baseline) {
  console.log(`\nThe simulator: ${GAMES} standard deals, median of ${RUNS} alternated runs`);
  const runs = [];
  while (runs.length < RUNS) {
    runs.push({
      baseline: baseline && (await baselineRate(baseline)),
      one: simulate(GAMES, 1),
      two: simulate(GAMES, 2),
    });
  }
  const median = (read) => percentile(runs.map(read), 50);
  const one = median((run) => run.one.rate);
  const two = median((run) => run.two.rate);

  report('One thread', `${Math.round(one)} games/s`);
  if (baseline) {
    const theirs = median((run) => run.baseline);
    report(
      'Baseline',
      `${Math.round(theirs)} games/s; one thread is ${(one / theirs).toFixed(2)}× that`,
    );
  }
  report('Two threads', `${Math.round(two)} games/s, ${(two / one).toFixed(2)}× one`);
  const { seconds, megabytes } = simulate(10 * GAMES, 1);
  const longer = (seconds / median((run) => run.one.seconds)).toFixed(1);
  report(
    'Ten times the games',
    `${longer}× as long, ${megabytes} MB against ${median((run) => run.one.megabytes)} MB`,
  );
}
