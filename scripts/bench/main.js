// npm run bench -- [--only simulator|worker|page|features|storage|tactics] [baseline command]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { findChromium } from '../browsers.js';
import { benchFeatures } from './features.js';
import { benchPage } from './page.js';
import { benchSimulator } from './simulator.js';
import { benchStorage } from './storage.js';
import { benchTactics } from './tactics.js';
import { benchWorker } from './worker.js';

const { values, positionals } = parseArgs({
  options: { only: { type: 'string' } },
  allowPositionals: true,
});
const PARTS = ['simulator', 'worker', 'page', 'features', 'storage', 'tactics'];
if (values.only && !PARTS.includes(values.only))
  throw new Error(`--only takes ${PARTS.join(', ')}.`);
const wanted = (part) => (values.only ?? part) === part;

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
if (wanted('simulator')) benchSimulator(positionals.join(' '));
if (wanted('storage')) await benchStorage();
if (wanted('tactics')) await benchTactics();

if (wanted('worker') || wanted('page') || wanted('features')) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  if (wanted('worker')) await benchWorker(browser);
  if (wanted('page')) await benchPage(browser);
  if (wanted('features')) await benchFeatures(browser);
  await browser.close();
}
