import { getSystemErrorMap } from 'node:util';
import type { Threads } from '../simulation/simulate.ts';
import type { Run } from './check/run-program.ts';

/** All that the commands need from the outside world. */
export interface Terminal {
  readonly print: (text: string) => void;
  /** Waits for the reader to catch up, so that a long output never piles up in memory. */
  readonly drained: () => Promise<void>;
  /** Reports bad input in one line, and makes the exit status 2. */
  readonly refuse: (problem: string) => void;
  /** Makes the exit status 1. */
  readonly fail: () => void;
  /** Says in one line what may not be as it was meant. The exit status stays as it is. */
  readonly warn: (warning: string) => void;
  /** Opens a file, or standard input for "-". */
  readonly read: (path: string) => AsyncIterable<Uint8Array>;
  readonly runProgram: (command: readonly string[], input: string) => Promise<Run>;
  readonly openInBrowser: (address: string) => Promise<unknown>;
  readonly gameAddress: string;
  /** Replaces the line of progress, where somebody is watching. */
  readonly showProgress: (text: string) => void;
  readonly threads: Threads;
}

/** A command that cannot be carried out. The command line speaks only English. */
export class UsageError extends Error {}

/** "no such file or directory". */
export function systemMessage(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
