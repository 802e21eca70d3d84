/** Each language by its code, as its speakers call it. */
export const LANGUAGE_NAMES = { de: 'Deutsch', en: 'English', es: 'Español', fr: 'Français' };

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** The first of the `wanted` languages, such as "fr-CA", that we have. Otherwise English. */
export function bestLanguage(wanted: readonly (string | null)[]): Language {
  const [best = 'en'] = wanted.flatMap((tag) =>
    LANGUAGES.filter((language) => language === tag?.toLowerCase().split('-')[0]),
  );
  return best;
}
