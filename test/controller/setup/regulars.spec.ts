import { describe, expect, it } from 'vitest';
import { regularNamed, remembering } from '../../../src/controller/setup/regulars.ts';
import { COMPUTER, person } from '../../support/match.ts';

const REGULARS = [
  { name: 'Bo', animal: 'owl' },
  { name: 'Ada', animal: 'fox' },
];

describe('the regulars', () => {
  it('are found whatever the case or the spacing', () => {
    expect([' ADA ', 'Ad', null].map((name) => regularNamed(REGULARS, name))).toEqual([
      REGULARS[1],
      undefined,
      undefined,
    ]);
  });

  it('are the named people, once each, the latest first', () => {
    const players = [{ ...person('ada'), animal: 'cat' }, COMPUTER, person(null), person('Cy')];
    expect(remembering(REGULARS, players)).toEqual([
      { name: 'ada', animal: 'cat' },
      { name: 'Cy' },
      REGULARS[0],
    ]);
  });
});
