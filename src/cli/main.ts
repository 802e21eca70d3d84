#!/usr/bin/env node
import { createReadStream } from 'node:fs';
import { printable } from '../text/refusal.ts';
import { run } from './program.ts';

const PAGE = '../../index.html';

function refuse(problem: string): void {
  process.stderr.write(`war: ${printable(problem)}\n`);
  process.exitCode = 2;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A closed pipe only means that the reader has seen enough.
  if (error.code !== 'EPIPE') refuse(`cannot write the output: ${error.message}`);
  process.exit();
});

await run(process.argv.slice(2), {
  print: (text) => process.stdout.write(`${text}\n`),
  refuse,
  read: (path) => (path === '-' ? process.stdin : createReadStream(path)),
  openInBrowser: async (address) => (await import('open')).default(address),
  gameAddress: new URL(PAGE, import.meta.url).href,
});
