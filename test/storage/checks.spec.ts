import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { attempt } from '../../src/formats/input-error.ts';
import { check, parseJson, versionOf, whole } from '../../src/storage/checks.ts';

const problemOf = (read) => attempt(read).problem;

describe('a check of stored data', () => {
  const schema = v.object({ turns: v.array(whole(1, 3)) });

  it('returns the fields that it knows', () => {
    expect(check(schema, { turns: [1, 3], other: 0 })).toEqual({ turns: [1, 3] });
  });

  it.each([0, 4, 1.5, '2', null])('names the field that holds %j', (wrong) => {
    expect(problemOf(() => check(schema, { turns: [1, wrong] }))).toEqual({
      code: 'bad-field',
      field: 'turns.1',
    });
  });

  it('refuses text that is not JSON', () => {
    expect(parseJson('{"turns":[2]}')).toEqual({ turns: [2] });
    expect(problemOf(() => check(schema, parseJson('{"tur')))).toEqual({ code: 'not-an-export' });
  });

  it('takes any version up to the latest', () => {
    expect([1, 2].map((version) => versionOf({ version }, 2))).toEqual([1, 2]);
    expect(problemOf(() => versionOf({ version: 3 }, 2))).toEqual({ code: 'newer-version' });
    expect(problemOf(() => versionOf({ version: 0 }, 2))).toMatchObject({ field: 'version' });
  });
});
