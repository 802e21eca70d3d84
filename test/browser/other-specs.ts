import { cpSync } from 'node:fs';
import { test } from '@playwright/test';
import { build } from 'vite';
import { address } from './fixtures.ts';

/** Opens a copy of tests.html that runs the specs of another `entry`. */
export async function openOtherSpecs(page, entry) {
  const { outputDir } = test.info();
  const outDir = `${outputDir}/dist`;
  await build({ mode: 'specs', logLevel: 'error', build: { outDir, lib: { entry } } });
  cpSync('tests.html', `${outputDir}/tests.html`);
  await page.goto(address(`${outputDir}/tests.html`));
}
