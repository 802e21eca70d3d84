import { en } from '../../src/messages/en.ts';
import { language } from '../../src/messages/messages.ts';
import { TRANSLATIONS } from '../../src/translations.ts';

const ENGLISH = import.meta.glob('../../src/**/messages/en.ts', { eager: true, import: 'en' });

/** Every message in a language, with the features' own in English too. */
export const translation = (code) =>
  code === 'en' ? Object.assign({}, ...Object.values(ENGLISH)) : TRANSLATIONS[code].value;

/** Runs something with the page in a language, and then goes back to English. */
export function inLanguage(code, run) {
  language.value = translation(code);
  try {
    return run();
  } finally {
    language.value = en;
  }
}
