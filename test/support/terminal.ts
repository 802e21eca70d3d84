import { run } from '../../src/cli/program.ts';
import { work } from '../../src/simulation/jobs.ts';

/** Runs the command line on made-up files, and returns what it said and did. */
export async function war(args, files = {}, changes = {}) {
  const said = { printed: [], refused: [], warned: [], opened: [] };
  await run(args.split(' ').filter(Boolean), {
    print: (text) => said.printed.push(text),
    drained: async () => {},
    refuse: (text) => said.refused.push(text),
    fail: () => (said.failed = true),
    warn: (text) => said.warned.push(text),
    read: async function* (path) {
      if (!(path in files)) throw Object.assign(new Error('ENOENT'), { errno: -2 });
      yield Buffer.from(files[path]);
    },
    openInBrowser: async (address) => said.opened.push(address),
    gameAddress: 'file:///war/index.html',
    showProgress() {},
    threads: {
      count: 2,
      start: (hear) => ({ send: (job) => setTimeout(work, 0, job, hear), stop() {} }),
    },
    ...changes,
  });
  return said;
}
