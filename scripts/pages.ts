import { readFile, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { escaped } from '../src/formats/printable.ts';
import { png } from './png.ts';
import { hash, writeSite, type BuiltGame } from './site.ts';

const STYLES = /<link rel="stylesheet" href="dist\/\w+\.css" \/>/;
const SCRIPT = /<script src="dist\/(\w+)\.js"><\/script>/;
const UNBUILT = /<link [^>]*unbuilt\.css" \/>|<div class="unbuilt">.*?<\/div>/gs;
const POLICY = /<meta\s+http-equiv="Content-Security-Policy"[^>]*>/;
const ICON = /data:image\/svg\+xml,([^"]+)/;
/** Inside a page, these would end the script early or hide its end. */
const ENDS_SCRIPT = /<(?=!--|\/script)/gi;

/** Under the dev server, the pages load their source in place of the bundles in dist/. */
export function sourcePages(entries: Record<string, string>): Plugin {
  return {
    name: 'source-pages',
    apply: 'serve',
    transformIndexHtml: {
      order: 'pre',
      handler: (page) =>
        page
          .replace(POLICY, '') // Hot reload needs a socket and inline styles.
          .replace(STYLES, '')
          .replace(
            SCRIPT,
            (_, name: string) => `<script type="module" src="/${entries[name] ?? ''}"></script>`,
          ),
    },
  };
}

/** Also writes the whole game as one file, and as a site. */
export function singleFileAndSite(): Plugin {
  return {
    name: 'single-file-and-site',
    async writeBundle(_, bundle) {
      const read = (file: string): Promise<string> => readFile(`dist/${file}`, 'utf8');
      const names = Object.keys(bundle).filter((file) => file.startsWith('parts/'));
      const game: BuiltGame = {
        page: await builtPage(),
        styles: await read('game.css'),
        script: await read('game.js'),
        parts: await Promise.all(names.map(async (file) => [file, await read(file)] as const)),
      };
      await writeFile('dist/war.html', singleFile(game));
      await writeSite(game);
      console.log(describeSize(game));
    },
  };
}

/** index.html, less what it says until the game is built. */
async function builtPage(): Promise<string> {
  const source = await readFile('index.html', 'utf8');
  // An SVG icon is a document of its own, which the browser would parse before the first screen.
  const icon = await png(decodeURIComponent(ICON.exec(source)?.[1] ?? ''), 64);
  return source
    .replace(ICON, `data:image/png;base64,${icon.toString('base64')}`)
    .replace(UNBUILT, '');
}

/** Its policy allows each script by its hash. The parts are inert until they are loaded. */
function singleFile({ page, styles, script, parts }: BuiltGame): string {
  const inPage = (code: string): string => code.replace(ENDS_SCRIPT, escaped);
  const hashes = [script, ...parts.map(([, code]) => code)].map(
    (code) => `'${hash(inPage(code))}'`,
  );
  const blocks = parts.map(
    ([file, code]) => `<script type="text/plain" id="${basename(file)}">${inPage(code)}</script>\n`,
  );
  return page
    .replace("script-src 'self'", `script-src ${hashes.join(' ')}`)
    .replace("style-src 'self'", `style-src '${hash(styles)}'`)
    .replace(STYLES, () => `<style>${styles}</style>`)
    .replace(SCRIPT, () => `${blocks.join('')}<script>${inPage(script)}</script>`);
}

function describeSize({ page, styles, script, parts }: BuiltGame): string {
  const size = (text: string): string =>
    `${Math.round(text.length / 1000)} kB (${Math.round(gzipSync(text).length / 1000)} kB gzipped)`;
  const later = parts.map(([, code]) => code).join('');
  return `The first screen needs ${size(page + styles + script)}. ${size(later)} loads later.`;
}
