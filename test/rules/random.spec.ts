import { describe, expect, it } from 'vitest';
import { draw, drawBelow, newStream } from '../../src/rules/random.ts';

describe('the random stream', () => {
  it('never changes', () => {
    const stream = newStream(1);
    expect([draw(stream), draw(stream), draw(stream)]).toEqual([
      2012149540, 1872316204, 1707632675,
    ]);
  });

  it('draws every number below a limit, and no other', () => {
    const stream = newStream(7);
    const seen = new Set(Array.from({ length: 200 }, () => drawBelow(stream, 5)));
    expect([...seen].sort()).toEqual([0, 1, 2, 3, 4]);
  });
});
