/** Bad input. The message is for the person who gave it, and names the cause. */
export class Refusal extends Error {}

export type Parsed<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: string };

/** Runs a parser that refuses by throwing, so that its callers never have to catch. */
export function attempt<T>(parse: () => T): Parsed<T> {
  try {
    return { ok: true, value: parse() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, error: error.message };
    throw error;
  }
}

/** Shows control characters as "�", so that they cannot command a terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '�');
}

/** Offending text, made short and safe enough for a message. */
export function quote(text: string): string {
  const characters = Array.from(printable(text.trim().replace(/\s+/g, ' ')));
  return `"${characters.slice(0, 30).join('')}${characters.length > 30 ? '…' : ''}"`;
}
