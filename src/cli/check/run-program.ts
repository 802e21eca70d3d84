import { spawn } from 'node:child_process';

export const LIMITS = { seconds: 5, megabytes: 10 };

/** What a program did with one deal. */
export interface Run {
  readonly output: string;
  /** What it wrote to standard error. */
  readonly errors: string;
  /** Null if it ended well. */
  readonly cause: 'crash' | 'timeout' | 'endless-output' | null;
  /** Its exit status, or the signal that ended it. */
  readonly status: number | string | null;
}

const INTERRUPTS = ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs a command with no shell, and leaves none of its processes running. Rejects if it cannot start. */
export function runProgram(
  [file = '', ...args]: readonly string[],
  input: string,
  { seconds, megabytes } = LIMITS,
): Promise<Run> {
  // In a process group of its own, it can be stopped with whatever it has started. Windows has none.
  const hasGroup = process.platform !== 'win32';
  const written = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  let bytes = 0;
  let stoppedFor: Run['cause'] = null;

  return new Promise((resolve, reject) => {
    // Python holds output back from a pipe, and would lose it if it had to be stopped.
    const env = { ...process.env, PYTHONUNBUFFERED: '1' };
    const child = spawn(file, args, { detached: hasGroup, env });

    function kill(): void {
      try {
        if (child.pid) process.kill(hasGroup ? -child.pid : child.pid, 'SIGKILL');
      } catch {
        // It has already ended.
      }
    }
    function stop(cause: Run['cause']): void {
      stoppedFor ??= cause;
      kill();
      child.stdout.destroy();
      child.stderr.destroy();
    }
    // Ctrl-C does not reach another group.
    function interrupt(signal: NodeJS.Signals): void {
      kill();
      process.kill(process.pid, signal);
    }

    const timer = setTimeout(stop, seconds * 1000, 'timeout');
    for (const signal of INTERRUPTS) process.once(signal, interrupt);
    for (const stream of ['stdout', 'stderr'] as const)
      child[stream].on('data', (chunk: Buffer) => {
        written[stream].push(chunk);
        if ((bytes += chunk.length) > megabytes * 1e6) stop('endless-output');
      });
    // A program may end without reading its deal.
    child.stdin.on('error', () => {}).end(input);

    child.on('error', reject).on('exit', kill);
    child.on('close', (code, signal) => {
      clearTimeout(timer);
      for (const each of INTERRUPTS) process.off(each, interrupt);
      resolve({
        output: Buffer.concat(written.stdout).toString(),
        errors: Buffer.concat(written.stderr).toString(),
        cause: stoppedFor ?? (code === 0 ? null : 'crash'),
        status: code ?? signal,
      });
    });
  });
}
