import { analyse } from 'chardet';

/** Enough bytes to tell by. An export file may have millions. */
const SAMPLE = 65_536;

/** A text file's characters, whether it was saved as UTF-8, UTF-16 or Windows-1252. */
export function decode(bytes: Uint8Array): string {
  // Only Unicode guesses are taken: chardet's first guess at a short deal can be Japanese.
  const unicode = analyse(bytes.subarray(0, SAMPLE)).find(({ name }) => /^UTF-(8|16)/.test(name));
  // Unless it is streaming, Node 20 takes Windows-1252 for Latin-1 and loses curly quotes.
  return new TextDecoder(unicode?.name ?? 'windows-1252').decode(bytes, { stream: !unicode });
}
