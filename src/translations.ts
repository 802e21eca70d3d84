import { en, type Messages } from './messages/en.ts';
import { LANGUAGES, type Language } from './messages/languages.ts';
import { lazy, type Lazy } from './platform/lazy.ts';

const FILES = import.meta.glob<Record<Language, object>>(['./**/messages/??.ts', '!**/en.ts']);

/** Every message in a language: the core's, and those of each feature and variant. */
async function importTranslation(language: Language): Promise<Messages> {
  // A feature brings its own English.
  if (language === 'en') return en;
  const paths = Object.entries(FILES).filter(([path]) => path.endsWith(`/${language}.ts`));
  const files = await Promise.all(paths.map(([, importFile]) => importFile()));
  return Object.assign({}, ...files.map((file) => file[language])) as Messages;
}

export const TRANSLATIONS = Object.fromEntries(
  LANGUAGES.map((language) => [language, lazy(() => importTranslation(language))]),
) as Record<Language, Lazy<Messages>>;
