import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';
import { asAddress } from './court-figures.ts';

const PREFIX = 'virtual:emoji/';
export const EMOJI = '@iconify-json/fluent-emoji-flat';

/** Takes a few pictures out of the thousands of Fluent Emoji, at build time: "virtual:emoji/fox,cat-face". */
export function emoji(): Plugin {
  return {
    name: 'emoji',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const text = await readFile(`node_modules/${EMOJI}/icons.json`, 'utf8');
      const { icons } = JSON.parse(text) as { icons: Record<string, { body: string }> };
      const names = id.slice(PREFIX.length + 1).split(',');
      const pictures = names.map((name) => {
        const body = icons[name]?.body;
        if (!body) throw new Error(`${EMOJI} has no "${name}".`);
        const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${body}</svg>`;
        return [name.replace('-face', ''), asAddress(svg)];
      });
      return `export default ${JSON.stringify(Object.fromEntries(pictures))};`;
    },
  };
}
