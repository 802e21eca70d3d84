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

/** "Sam" and "sam" sound the same from a screen reader, and are one person in the records. */
export function nameKey(name: string): string {
  return name.normalize().toLowerCase();
}
