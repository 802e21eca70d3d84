import { eachSeat, type Pair } from '../rules/seats.ts';

// Joiners stay: emoji and some scripts need them.
const INVISIBLE = /[\p{Cc}\p{Bidi_Control}\u00AD\u200B\u2060\uFEFF]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** The names to show for what was typed: never blank, and never the same. */
export function playerNames(typed: Pair<string>): Pair<string> {
  const names = eachSeat((seat) => {
    const name = typed[seat].replace(/[^\S\uFEFF]/g, ' ').replace(INVISIBLE, '');
    return VISIBLE.test(name) ? name.trim().replace(/ +/g, ' ') : `Player ${seat + 1}`;
  });
  const same = nameKey(names[0]) === nameKey(names[1]);
  return same ? eachSeat((seat) => `${names[seat]} ${seat + 1}`) : names;
}

/** "Sam" and "sam" sound the same from a screen reader, and are one person in the records. */
export function nameKey(name: string): string {
  return name.normalize().toLowerCase();
}
