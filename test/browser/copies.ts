import { cpSync } from 'node:fs';
import { test } from '@playwright/test';
import { build } from 'vite';

/** Copies a page into the test's folder, with the one style sheet that is not built. */
export function copyOf(page) {
  const { outputDir } = test.info();
  for (const file of [page, 'src/view/shell/unbuilt.css']) cpSync(file, `${outputDir}/${file}`);
  return `${outputDir}/${page}`;
}

/** Builds a copy of tests.html that runs the specs of another `entry`. */
export async function otherSpecs(entry) {
  const outDir = `${test.info().outputDir}/dist`;
  await build({ mode: 'specs', logLevel: 'error', build: { outDir, lib: { entry } } });
  return copyOf('tests.html');
}
