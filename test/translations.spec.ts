import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../src/messages/languages.ts';
import { withMessages } from '../src/messages/messages.ts';
import { inLanguage, translation } from './support/languages.ts';

const FILES = import.meta.glob('../src/**/messages/??.ts', { eager: true });
const sectionsIn = (language) =>
  Object.values(FILES)
    .flatMap((file) => Object.keys(file[language] ?? {}))
    .sort();

describe.each(LANGUAGES)('the translation into %s', (language) => {
  it('has every section that English has, from whichever folder', () => {
    expect(Object.keys(translation(language)).sort()).toEqual(sectionsIn('en'));
    expect(sectionsIn('en')).toEqual(expect.arrayContaining(['table', 'lab']));
  });

  it('takes the place of the English that a feature brings', () => {
    const words = translation(language);
    const t = withMessages({ lab: { title: 'Not translated' } });
    inLanguage(language, () => expect(t().lab.title).toBe(words.lab.title));
  });
});
