import { describe, expect, it } from 'vitest';
import { attempt, InputError } from '../../src/formats/input-error.ts';

const throwing = (error) => () => {
  throw error;
};

describe('an input error', () => {
  it('becomes a result', () => {
    expect(attempt(() => 7)).toEqual({ ok: true, value: 7 });
    expect(attempt(throwing(new InputError({ code: 'empty-file' })))).toEqual({
      ok: false,
      problem: { code: 'empty-file' },
    });
  });

  it('does not hide a bug', () => {
    expect(() => attempt(throwing(new TypeError('bug')))).toThrow('bug');
  });
});
