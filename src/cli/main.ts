#!/usr/bin/env node
import { createReadStream } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { printable } from '../formats/printable.ts';
import type { StartThread } from '../simulation/jobs.ts';
import { runProgram } from './check/run-program.ts';
import { run } from './program.ts';

const PAGE = '../../index.html';
const WORKER = './worker.js';

function printError(text: string): void {
  process.stderr.write(`war: ${printable(text)}\n`);
}

function refuse(problem: string): void {
  printError(problem);
  process.exitCode = 2;
}

const startThread: StartThread = (hear, fail) => {
  const worker = new Worker(new URL(WORKER, import.meta.url));
  worker.on('message', hear).on('error', ({ message }) => fail(message));
  return { send: (job) => worker.postMessage(job), stop: () => void worker.terminate() };
};

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A closed pipe only means that the reader has seen enough.
  if (error.code !== 'EPIPE') refuse(`cannot write the output: ${error.message}`);
  process.exit();
});
// With nowhere to complain, the good files still play, and the exit status tells the rest.
process.stderr.on('error', () => {});

await run(process.argv.slice(2), {
  print: (text) => process.stdout.write(`${text}\n`),
  drained: () => new Promise((resolve) => process.stdout.write('', () => resolve())),
  refuse,
  fail: () => (process.exitCode = 1),
  runProgram,
  warn: (warning) => printError(`warning: ${warning}`),
  read: (path) => (path === '-' ? process.stdin : createReadStream(path)),
  // Under WSL, `open` translates a path for Windows, but not an address.
  openInBrowser: async (address) => (await import('open')).default(fileURLToPath(address)),
  gameAddress: new URL(PAGE, import.meta.url).href,
  showProgress: (text) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`),
  threads: { count: availableParallelism(), start: startThread },
});
