import { describe, expect, it } from 'vitest';
import { eachSeat, leader, opponent } from '../../src/rules/seats.ts';

describe('seats', () => {
  it('face each other', () => expect(eachSeat(opponent)).toEqual([1, 0]));

  it('have a leader unless they are level', () => {
    expect([leader([3, 2]), leader([0, 1]), leader([4, 4])]).toEqual([0, 1, null]);
  });
});
