import type { Rolldown } from 'vite';
import { defineConfig, mergeConfig, type ViteUserConfig } from 'vitest/config';
import { classicChunks } from './scripts/chunks.ts';
import { emoji, EMOJI } from './scripts/emoji.ts';
import { courtFigures, COURTS } from './scripts/court-figures.ts';
import { kernel } from './scripts/kernel.ts';
import { notices } from './scripts/notices.ts';
import { singleFileAndSite, sourcePages } from './scripts/pages.ts';

const ENTRIES = { game: 'src/main.ts', specs: 'test/page/main.ts' };

/** The first build waits a few seconds for the kernel to compile, which needs no warning. */
const QUIET = { checks: { pluginTimings: false } };

/** Module scripts do not load from disk, so a page gets classic ones. */
function pageBundle(name: keyof typeof ENTRIES, format: 'cjs' | 'iife'): ViteUserConfig {
  return {
    define: { 'process.env.NODE_ENV': '"production"' },
    worker: { plugins: () => [kernel()], rolldownOptions: QUIET },
    build: {
      emptyOutDir: false,
      lib: {
        entry: ENTRIES[name],
        name,
        formats: [format],
        fileName: () => `${name}.js`,
        cssFileName: name,
      },
    },
  };
}

/** What the game imports lazily, in files named by their content. A language is one of them. */
const PARTS: Rolldown.OutputOptions = {
  chunkFileNames: 'parts/[name]-[hash].js',
  codeSplitting: {
    includeDependenciesRecursively: false,
    groups: [
      { name: 'first-screen', tags: ['$initial'] },
      // Some hosts hide a file whose name starts with "_", as this one's would.
      { name: 'courts', test: /court-figures/ },
      { name: (id) => /\/messages\/(?!en)(\w\w)\.ts$/.exec(id)?.[1] },
    ],
  },
};

/** `vite build --mode NAME` makes one of these. */
const BUILDS: Record<string, ViteUserConfig> = {
  game: mergeConfig(pageBundle('game', 'cjs'), {
    build: { rolldownOptions: { preserveEntrySignatures: false, output: PARTS } },
    plugins: [
      classicChunks(),
      notices([COURTS, EMOJI, '@fontsource/fraunces']),
      singleFileAndSite(),
    ],
  }),
  specs: { ...pageBundle('specs', 'iife'), plugins: [notices([COURTS, EMOJI])] },
  cli: {
    build: {
      ssr: true,
      target: 'node20',
      outDir: 'dist/cli',
      rolldownOptions: {
        input: { war: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
      },
    },
  },
};

/** tests.html runs every spec but these. */
const NODE_SPECS = 'test/{cli,docs,released}/**/*.spec.ts';

const test: ViteUserConfig['test'] = {
  // A guard against a hang, not a measure of speed.
  testTimeout: 120_000,
  // Specs pass their fakes in and share no state, so one worker can run many files.
  isolate: false,
  maxWorkers: '100%',
  // Games and pages are short-lived, and with more room fewer of them are copied by the collector.
  execArgv: ['--max-semi-space-size=64'],
  onConsoleLog: (text) => !text.startsWith('Lit is in dev mode'),
  projects: [
    {
      extends: true,
      test: {
        name: 'portable',
        // A worker starts again whenever the environment changes, so they all have the same.
        environment: 'jsdom',
        setupFiles: 'test/support/setup.ts',
        include: ['test/**/*.spec.ts'],
        exclude: [NODE_SPECS, 'test/browser'],
      },
    },
    { extends: true, test: { name: 'node', include: [NODE_SPECS] } },
  ],
  coverage: { include: ['src/**/*.ts'], reporter: ['text-summary', 'html'] },
};

export default defineConfig(({ mode }) => {
  const plugins = [emoji(), courtFigures(), kernel(), sourcePages(ENTRIES)];
  if (mode === 'test') return { plugins, test };
  const alias = { vitest: '/test/page/vitest.ts' };
  return mergeConfig(
    { plugins, resolve: { alias }, build: { rolldownOptions: QUIET } },
    BUILDS[mode] ?? {},
  );
});
