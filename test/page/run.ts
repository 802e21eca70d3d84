import { startTests } from '@vitest/runner';
import { getTests } from '@vitest/runner/utils';
import { inReadingOrder } from './contents.ts';
import './report.css';
import { Report } from './report.ts';

// The fake IndexedDB falls back on a timer, which browsers slow down. A message is not slowed, and
// one to the window, unlike one through a channel, does not go by way of another process.
const waiting = [];
addEventListener('message', ({ source }) => source === window && waiting.shift()?.());
globalThis.setImmediate = (task) => {
  waiting.push(task);
  postMessage(null, '*');
};

const letThePagePaint = () => new Promise(globalThis.setImmediate);

/** Runs spec files, given as functions that import them, and reports on the page. */
export async function runSpecs(files) {
  const paths = inReadingOrder(Object.keys(files));
  const report = new Report(document.getElementById('report'), paths);
  addEventListener('error', ({ error }) => report.add('', 'The page', 'threw an error', [error]));
  addEventListener('unhandledrejection', ({ reason }) =>
    report.add('', 'The page', 'rejected', [reason]),
  );

  const subjectOf = ({ suite }) => (suite ? `${subjectOf(suite)} ${suite.name}`.trim() : '');
  const add = (task) =>
    report.add(task.file.filepath, subjectOf(task), task.name, task.result?.errors ?? []);
  // A failed import or beforeAll belongs to a suite, not to any test.
  const addIfBroken = (suite) => suite.result?.errors?.length && add(suite);

  await letThePagePaint();
  await startTests(paths, {
    config: {
      root: '',
      setupFiles: [],
      sequence: { hooks: 'stack', setupFiles: 'list' },
      testTimeout: 120_000,
      hookTimeout: 120_000,
      maxConcurrency: 1,
      tags: [],
    },
    importFile: (path) => files[path](),
    onCollected: (collected) => report.begin(getTests(collected).length),
    onAfterRunTask(task) {
      document.querySelector('.sandbox')?.remove();
      add(task);
    },
    onBeforeRunSuite: addIfBroken,
    async onAfterRunSuite(suite) {
      addIfBroken(suite);
      await letThePagePaint();
    },
  });
  report.finish();
}
