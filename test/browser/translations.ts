import { readdirSync } from 'node:fs';

/** As src/translations.ts, which needs Vite. */
async function translation(language) {
  const paths = readdirSync('src', { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  const files = paths.filter((path) => path.endsWith(`messages/${language}.ts`));
  const modules = await Promise.all(files.map((path) => import(`../../src/${path}`)));
  return Object.assign({}, ...modules.map((module) => module[language]));
}

export const [de, en, es, fr] = await Promise.all(['de', 'en', 'es', 'fr'].map(translation));
