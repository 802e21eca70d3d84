// Stands in for the browser's module loader, which does not work from disk. The build puts this in
// front of the game, and wraps each chunk of code in a call to `defineChunk`: see scripts/chunks.ts.

type Chunk = (exports: object, require: typeof requireChunk, load: typeof importChunk) => void;

/** A request that hangs has failed after this many milliseconds, and may be tried again. */
const TIMEOUT = 10_000;

const gameScript = (document.currentScript as HTMLScriptElement).src;
const chunks = new Map<string, Chunk>();
const exported = new Map<string, object>();
const fetches = new Map<string, Promise<unknown>>();

function requireChunk(name: string): object {
  const known = exported.get(name);
  if (known) return known;
  const exports = {};
  exported.set(name, exports);
  chunks.get(name)?.(exports, requireChunk, importChunk);
  return exports;
}

/** Fetches a chunk with all that it imports, side by side, and runs it. */
async function importChunk(name: string, ...imported: string[]): Promise<object> {
  await Promise.all([name, ...imported].filter((each) => !chunks.has(each)).map(fetchOnce));
  return requireChunk(name);
}

function fetchOnce(name: string): Promise<unknown> {
  const fetching = fetches.get(name) ?? fetchChunk(name).finally(() => fetches.delete(name));
  fetches.set(name, fetching);
  return fetching;
}

async function fetchChunk(name: string): Promise<void> {
  const script = document.createElement('script');
  // In war.html a chunk is an inert block of the page, which runs as soon as it is copied.
  const block = document.getElementById(name);
  if (block) script.text = block.textContent;
  else script.src = new URL(`parts/${name}`, gameScript).href;
  document.head.append(script);
  if (!block)
    await new Promise((settle) => {
      script.onload = script.onerror = settle;
      setTimeout(settle, TIMEOUT);
    });
  // Some hosts answer for a missing file with a page.
  if (!chunks.has(name)) throw new Error(`${name} did not load.`);
}

Object.assign(window, { defineChunk: (name: string, chunk: Chunk) => chunks.set(name, chunk) });
