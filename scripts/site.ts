// Writes dist/site/: the single file, with what a phone needs to install it.
import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { runnerImport, transformWithOxc } from 'vite';
import type { Messages } from '../src/messages/en.ts';
import { LANGUAGES, type Language } from '../src/messages/languages.ts';
import { manifestFile } from '../src/platform/icon-name.ts';
import { png } from './png.ts';

const FOLDER = 'dist/site';
const WORKER = 'src/platform/service-worker.ts';
const FELT = '#1d7350';
const APPLE_ICON = 180;
const ICONS = [192, 512];

// Every address is relative, so that the folder works at any path.
const MANIFEST = {
  start_url: './',
  display: 'standalone',
  background_color: FELT,
  theme_color: FELT,
  icons: ICONS.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose: 'any maskable',
  })),
};

const HEAD = `<link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-${APPLE_ICON}.png" />
    <meta name="apple-mobile-web-app-title" content="War" />
    <meta name="theme-color" content="${FELT}" />
    `;

/** As a policy and `fetch` both take it. */
export function hash(text: string): string {
  return `sha256-${createHash('sha256').update(text).digest('base64')}`;
}

/** One for each language, since a manifest has one name. */
async function manifests(): Promise<(readonly [file: string, text: string])[]> {
  const { module } = await runnerImport<{ translation: (language: Language) => Messages }>(
    './src/translations.ts',
  );
  return LANGUAGES.map(module.translation).map(({ language, war }) => [
    manifestFile(language),
    JSON.stringify({ lang: language, name: war, short_name: war, ...MANIFEST }),
  ]);
}

export async function writeSite(singleFile: string): Promise<void> {
  const page = singleFile
    .replace('img-src data:', "manifest-src 'self'; img-src 'self' data:")
    .replace('worker-src blob:', "worker-src 'self' blob:")
    .replace('<title>', `${HEAD}<title>`);
  const kept = [['index.html', page] as const, ...(await manifests())];
  const hashes = JSON.stringify(Object.fromEntries(kept.map(([file, text]) => [file, hash(text)])));
  const release = createHash('sha256').update(hashes).digest('hex').slice(0, 16);
  const worker = await transformWithOxc(await readFile(WORKER, 'utf8'), WORKER);

  await mkdir(FOLDER, { recursive: true });
  for (const [file, text] of kept) await writeFile(`${FOLDER}/${file}`, text);
  await writeFile(
    `${FOLDER}/sw.js`,
    `const RELEASE = '${release}';\nconst FILES = ${hashes};\n${worker.code}`,
  );

  const icon = await readFile('src/view/icon.svg', 'utf8');
  for (const size of [APPLE_ICON, ...ICONS]) {
    await writeFile(`${FOLDER}/icon-${size}.png`, await png(icon, size));
  }
}
