// Writes dist/site/: the game in files named by their content, with what a phone needs to install it.
import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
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

type File = readonly [name: string, text: string];

export interface BuiltGame {
  readonly page: string;
  readonly styles: string;
  readonly script: string;
  /** What loads after the first screen. */
  readonly parts: readonly File[];
}

/** As a policy and `fetch` both take it. */
export function hash(text: string): string {
  return `sha256-${createHash('sha256').update(text).digest('base64')}`;
}

function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** There is one for each language, since a manifest has one name. */
async function manifest(language: Language): Promise<File> {
  const { module } = await runnerImport<Record<Language, Messages>>(
    `./src/messages/${language}.ts`,
  );
  const name = module[language].war;
  return [
    manifestFile(language),
    JSON.stringify({ lang: language, name, short_name: name, ...MANIFEST }),
  ];
}

/** The page holds no code, since some hosts change pages. */
export async function writeSite({ page, styles, script, parts }: BuiltGame): Promise<void> {
  const [css, js] = [`game-${shortHash(styles)}.css`, `game-${shortHash(script)}.js`];
  const files: File[] = [
    [css, styles],
    [js, script],
    ...parts,
    ...(await Promise.all(LANGUAGES.map(manifest))),
  ];
  const hashes = JSON.stringify(
    Object.fromEntries(files.map(([name, text]) => [name, hash(text)])),
  );
  const { code } = await transformWithOxc(await readFile(WORKER, 'utf8'), WORKER);
  const hosted = page
    .replace('img-src data:', "manifest-src 'self'; img-src 'self' data:")
    .replace('worker-src blob:', "worker-src 'self' blob:")
    .replace('<title>', `${HEAD}<title>`)
    .replace('dist/game.css', css);
  const release = shortHash(hosted + hashes + code);
  const worker = `const RELEASE = '${release}';\nconst FILES = ${hashes};\n${code}`;
  files.push(
    ['index.html', hosted.replace('src="dist/game.js"', `src="${js}" data-release="${release}"`)],
    ['sw.js', worker],
    [`sw-${release}.js`, worker],
  );

  await rm(FOLDER, { recursive: true, force: true });
  await mkdir(`${FOLDER}/parts`, { recursive: true });
  for (const [name, text] of files) await writeFile(`${FOLDER}/${name}`, text);

  const icon = await readFile('src/view/icon.svg', 'utf8');
  for (const size of [APPLE_ICON, ...ICONS]) {
    await writeFile(`${FOLDER}/icon-${size}.png`, await png(icon, size));
  }
}
