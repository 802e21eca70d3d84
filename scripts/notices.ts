import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { EMOJI } from './emoji.ts';

const PACKAGE = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/;

/** For a package that brings no licence file. */
const CREDITS: Record<string, string[]> = {
  [EMOJI]: [
    'Fluent Emoji. Copyright (c) Microsoft Corporation, under the same MIT terms as the others here.',
  ],
};

/**
 * Starts a bundle with the licence of each package in it or its parts. `others` are those that come in by
 * another way than an import, as a font does, which Vite's own `build.license` would miss.
 */
export function notices(others: readonly string[]): Plugin {
  return {
    name: 'notices',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const chunk of chunks.filter(({ isEntry }) => isEntry)) {
        const imported = chunks
          .flatMap(({ moduleIds }) => moduleIds)
          .flatMap((id) => PACKAGE.exec(id.replaceAll('\\', '/').replace('\0', ''))?.[0] ?? []);
        const folders = new Set([...imported, ...others.map((name) => `node_modules/${name}`)]);
        const text = [...folders].map(noticeOf).sort().join('\n\n');
        chunk.code = `/*! This file includes:\n\n${text.replaceAll('*/', '* /')}\n*/\n${chunk.code}`;
      }
    },
  };
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(`${folder}/${file}`, 'utf8').trim();
  const { name, license } = JSON.parse(read('package.json')) as { name: string; license: string };
  // A public domain dedication asks for no notice, and its text is long.
  const files = license.startsWith('CC0')
    ? []
    : readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`== ${name} (${license})`, ...files.map(read), ...(CREDITS[name] ?? [])].join('\n\n');
}
