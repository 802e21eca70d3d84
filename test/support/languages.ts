import { en } from '../../src/messages/en.ts';
import { language } from '../../src/messages/messages.ts';
import { translation } from '../../src/translations.ts';

/** Runs something with the page in a language, and then goes back to English. */
export function inLanguage(code, run) {
  language.value = translation(code);
  try {
    return run();
  } finally {
    language.value = en;
  }
}
