import { describe, expect, it } from 'vitest';
import { decode } from '../../src/formats/decode.ts';

describe('decoding a file', () => {
  it.each([
    ['UTF-8', [0x37, 0xe2, 0x99, 0xa5], '7♥'],
    ['UTF-8 with a mark', [0xef, 0xbb, 0xbf, 0x37], '7'],
    ['UTF-16, little end first', [0xff, 0xfe, 0x37, 0, 0x65, 0x26], '7♥'],
    ['UTF-16, big end first', [0xfe, 0xff, 0, 0x37, 0x26, 0x65], '7♥'],
    ['little-endian UTF-16 with no mark', [0x37, 0, 0x65, 0x26], '7♥'],
    ['big-endian UTF-16 with no mark', [0, 0x37, 0x26, 0x65], '7♥'],
    [
      'UTF-8 that looks like Windows-1252',
      new TextEncoder().encode('Søren: 2 3 / Åse: 4 5'),
      'Søren: 2 3 / Åse: 4 5',
    ],
    ['Windows-1252 that looks Japanese', [0x35, 0xa0, 0x39, 0xa0, 0x4b], '5\u00a09\u00a0K'],
    ['Windows-1252', [0x93, 0x5a, 0x6f, 0xeb, 0x94], '“Zoë”'],
  ])('reads %s', (_, bytes, text) => expect(decode(Uint8Array.from(bytes))).toBe(text));
});
