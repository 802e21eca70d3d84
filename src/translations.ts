import type { Messages } from './messages/en.ts';
import type { Language } from './messages/languages.ts';

const FILES = import.meta.glob<Record<Language, object>>('./**/messages/??.ts', { eager: true });

/** Every message in one language: the core's, and those of each feature and variant. */
export function translation(language: Language): Messages {
  const files = Object.entries(FILES).filter(([path]) => path.endsWith(`/${language}.ts`));
  return Object.assign({}, ...files.map(([, file]) => file[language])) as Messages;
}
