import { describe, expect, it } from 'vitest';
import { webThreads } from '../../src/simulation/web-threads.ts';

describe('a web thread', () => {
  it('reports a worker that cannot be made, without throwing', async () => {
    const start = webThreads(async () => {
      throw new Error('blocked');
    });
    expect(await new Promise((fail) => start(null, fail).send({}))).toBe('blocked');
  });
});
