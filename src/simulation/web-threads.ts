import type { StartThread } from './jobs.ts';

/** Threads for the page, given a function that loads worker.ts and makes a worker of it. */
export function webThreads(newWorker: () => Promise<Worker>): StartThread {
  return (hear, fail) => {
    const started = newWorker().then(
      (worker) => {
        worker.onmessage = ({ data }: MessageEvent<Parameters<typeof hear>[0]>) => hear(data);
        worker.onerror = (event) => {
          event.preventDefault();
          fail(event.message || 'the browser refused one');
        };
        return worker;
      },
      (error: unknown) => {
        fail((error as Error).message);
        return null;
      },
    );
    return {
      send: (job) => void started.then((worker) => worker?.postMessage(job)),
      stop: () => void started.then((worker) => worker?.terminate()),
    };
  };
}
