import { describe, expect, it, vi } from 'vitest';
import { webThreads } from '../../src/simulation/web-threads.ts';

describe('a web thread', () => {
  it('drops the jobs of a worker that could not be made, whatever its listener returns', async () => {
    const postMessage = vi.fn();
    const thread = webThreads(() => Promise.reject(new Error('blocked')))(null, () => ({
      postMessage,
    }));
    thread.send({});
    await new Promise((resolve) => setTimeout(resolve));
    expect(postMessage).not.toHaveBeenCalled();
  });

  it('reports a worker that cannot be made, without throwing', async () => {
    const start = webThreads(async () => {
      throw new Error('blocked');
    });
    expect(await new Promise((fail) => start(null, fail).send({}))).toBe('blocked');
  });
});
