import type { StartThread } from './jobs.ts';

/** Threads for the page, given a function that makes a worker that runs worker.ts. */
export function webThreads(newWorker: () => Worker): StartThread {
  return (hear, fail) => {
    try {
      const worker = newWorker();
      worker.onmessage = ({ data }: MessageEvent<Parameters<typeof hear>[0]>) => hear(data);
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message || 'the browser refused one');
      };
      return { send: (job) => worker.postMessage(job), stop: () => worker.terminate() };
    } catch (error) {
      queueMicrotask(() => fail((error as Error).message));
      return { send() {}, stop() {} };
    }
  };
}
