import { describe, expect, it } from 'vitest';
import { counted } from '../../../src/formats/layouts/counted.ts';
import { inputErrorOf } from '../../support/errors.ts';
import { found } from '../../support/layouts.ts';

describe('counted piles', () => {
  it.each([
    ['2\n7H\nA\n1\n9', '7H A / 9'],
    ['1\n2\n1\n3\n1\n4', '2 / 3 / 4'],
  ])('are found in %j', (text, piles) => expect(found(counted, text)).toBe(piles));

  it.each(['1\n7\n1', 'K\n7\n1\n9', '2\n7 A\n1\n9'])('are not found in %j', (text) =>
    expect(found(counted, text)).toBeNull(),
  );

  it.each([
    ['1\n9H\n3\n8S\n6S', 'Line 3: the count is 3, but the text ends after 2 cards'],
    ['1\n9H\n8S\n1\n6S', 'Line 3: "8S" should be the next pile\'s count'],
  ])('are refused in %j', (text, cause) =>
    expect(inputErrorOf(() => found(counted, text))).toContain(cause),
  );
});
