// Joiners stay: emoji and some scripts need them.

const INVISIBLE = /[\p{Cc}\p{Bidi_Control}\u00AD\u200B\u2060\uFEFF]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** A typed name, fit to show. Null if nothing of it can be seen. */
export function cleanName(typed: string): string | null {
  const name = typed.replace(/[^\S\uFEFF]/g, ' ').replace(INVISIBLE, '');
  return VISIBLE.test(name) ? name.trim().replace(/ +/g, ' ') : null;
}

/** Numbers the names that are alike by their seats. */
export function disambiguate(names: readonly string[]): readonly string[] {
  const keys = names.map(nameKey);
  if (new Set(keys).size === names.length) return names;
  const isShared = (name: string): boolean =>
    keys.filter((key) => key === nameKey(name)).length > 1;
  // Numbering two Sams can make a second "Sam 2", so this repeats until all differ.
  return disambiguate(names.map((name, seat) => (isShared(name) ? `${name} ${seat + 1}` : name)));
}

/** Two names are one if they differ only in case, spaces, the kind of apostrophe or Unicode normalisation. */
export function nameKey(name: string): string {
  return folded(name).replace(/\s/g, '');
}

/** Whether a text has a name in it as a whole word. */
export function mentions(text: string, name: string): boolean {
  const letters = Array.from(
    nameKey(name),
    (letter) => `\\u{${letter.codePointAt(0)?.toString(16) ?? ''}}`,
  );
  return new RegExp(`(?<!\\p{L})${letters.join('\\s*')}(?!\\p{L})`, 'u').test(folded(text));
}

/** The trip through upper case makes "ß" into "ss". A lower-case "İ" is an "i" with an extra dot. */
function folded(text: string): string {
  const plain = text.replace(/[‘’ʼ`´′]/g, "'").normalize('NFKC');
  return plain.toLowerCase().toUpperCase().toLowerCase().replaceAll('i\u0307', 'i').normalize();
}
