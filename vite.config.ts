import { defineConfig, type ViteUserConfig } from 'vitest/config';

const cli: ViteUserConfig = {
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: { input: { war: 'src/cli/main.ts' } },
  },
};

export default defineConfig({ ...cli, test: { include: ['test/**/*.spec.ts'] } });
