import { describe, expect, it } from 'vitest';
import { runProgram } from '../../../src/cli/check/run-program.ts';

/** No limit is reached by being slow. */
const node = (code, limits = {}, ...args) =>
  runProgram([process.execPath, '-e', code, ...args], '7 / 2\n', {
    seconds: 100,
    megabytes: 10,
    ...limits,
  });

describe('a program that is run', () => {
  it('gets its deal, and its arguments with no shell', async () => {
    const run = await node(
      'process.stdout.write(fs.readFileSync(0) + process.argv[1])',
      {},
      '$HOME; *',
    );
    expect(run).toEqual({ output: '7 / 2\n$HOME; *', errors: '', cause: null, status: 0 });
  });

  it('has its crash reported, with what it said', async () => {
    const run = await node('console.error("oh no"); process.exit(3)');
    expect(run).toMatchObject({ errors: 'oh no\n', cause: 'crash', status: 3 });
  });

  it('is stopped if it hangs', async () => {
    const { cause } = await node('process.on("SIGTERM", () => {}); for (;;);', { seconds: 0.2 });
    expect(cause).toBe('timeout');
  });

  it.each([1, 2])('is stopped if it writes to stream %i without end', async (stream) => {
    const { cause } = await node(
      `for (;;) try { fs.writeSync(${stream}, "7 / 2\\n".repeat(999)) } catch {}`,
    );
    expect(cause).toBe('endless-output');
  });

  it.skipIf(process.platform === 'win32')('leaves no process of its own behind', async () => {
    // The one that it starts holds the output open, so this returns in time only if that is stopped.
    const start =
      'child_process.spawn(process.execPath, ["-e", "setInterval(() => {}, 99)"], { stdio: "inherit" }).unref()';
    expect((await node(start)).cause).toBe(null);
  });

  it('is refused if there is no such command', async () => {
    await expect(runProgram(['no-such-command'], '')).rejects.toMatchObject({ code: 'ENOENT' });
  });
});
