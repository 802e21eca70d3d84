// Module scripts do not load from disk, so the game is built as CommonJS chunks, and each is wrapped
// as a classic script for src/platform/load-chunks.ts.
import { readFile, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { minify, transformWithOxc, type Plugin, type Rolldown } from 'vite';
import { escaped } from '../src/formats/printable.ts';

const LOADER = 'src/platform/load-chunks.ts';
/** The bundler writes `import()` as `Promise.resolve().then(()=>require())`. */
const REQUIRE = /(Promise\.resolve\(\)\.then\(\(\)=>)?require\("\.[\w./]*\/([\w.-]+\.js)"\)/g;
/** A script that is all ASCII starts sooner. The bundler's own option skips tagged templates. */
const PAST_ASCII = /[\u0080-\uffff]/g;

export function classicChunks(): Plugin {
  return {
    name: 'classic-chunks',
    // Parts are named by their content, so a build would otherwise leave the last one's behind.
    buildStart: () => rm('dist/parts', { recursive: true, force: true }),
    async generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const byName = new Map(chunks.map((chunk) => [basename(chunk.fileName), chunk]));
      for (const [name, chunk] of byName) {
        const code = chunk.code.replace(REQUIRE, (_, lazily: string | undefined, file: string) =>
          lazily
            ? `${lazily}importChunk(...${JSON.stringify([...withImports(file, byName)])})`
            : `require("${file}")`,
        );
        // The brackets have the browser compile the function at once, and so read it only once.
        chunk.code = `defineChunk("${name}",(function(exports,require,importChunk){"use strict";${code}\n}));`;
        chunk.code = chunk.code.replace(PAST_ASCII, escaped);
      }

      // game.js gets all that the first screen needs, so that it is one request.
      const entry = byName.get('game.js') as Rolldown.OutputChunk;
      const needed = withImports('game.js', byName);
      const first = chunks.filter(({ fileName }) => needed.has(basename(fileName)));
      const code = first.map((chunk) => chunk.code).join('\n');
      entry.code = `(()=>{"use strict";${await loader()}\n${code}\nrequireChunk("game.js")})();`;
      entry.moduleIds.push(...first.flatMap(({ moduleIds }) => moduleIds));
      for (const chunk of first)
        if (chunk !== entry) Reflect.deleteProperty(bundle, chunk.fileName);
    },
  };
}

/** A chunk's name, and then those of all that it imports. */
function withImports(name: string, chunks: Map<string, Rolldown.OutputChunk>): Set<string> {
  const names = new Set([name]);
  for (const each of names)
    for (const file of chunks.get(each)?.imports ?? []) names.add(basename(file));
  return names;
}

async function loader(): Promise<string> {
  const { code } = await transformWithOxc(await readFile(LOADER, 'utf8'), LOADER);
  return (await minify(LOADER.replace(/ts$/, 'js'), code, { module: false })).code;
}
