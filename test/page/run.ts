import { startTests } from '@vitest/runner';
import { Report } from './report.ts';

/** Runs spec files, given as functions that import them, and reports on the page. */
export async function runSpecs(files) {
  const report = new Report(document.getElementById('report'));
  addEventListener('error', ({ error }) => report.add('The page', 'threw an error', [error]));
  addEventListener('unhandledrejection', ({ reason }) =>
    report.add('The page', 'rejected', [reason]),
  );

  const title = (task) => (task.suite ? `${title(task.suite)} ${task.name}` : task.name);
  const add = (task) => report.add(task.file.name, title(task), task.result?.errors ?? []);
  // A failed import or beforeAll belongs to a suite, not to any test.
  const addIfBroken = (suite) => suite.result?.errors?.length && add(suite);

  await startTests(Object.keys(files), {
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

/** Unlike a timer, a message is not slowed down in a hidden tab. */
function letThePagePaint() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}
