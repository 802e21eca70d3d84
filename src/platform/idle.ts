const waiting: (() => void)[] = [];
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => waiting.shift()?.();

/** Resolves in a new task, so that the browser can draw first. Unlike a timer or a frame, a message is prompt in a hidden tab. */
export function yieldToBrowser(): Promise<void> {
  port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

/** Does some jobs once the page is drawn, one at a time, so that a tap never waits for more than one. */
export function whileIdle([job, ...rest]: readonly (() => unknown)[]): void {
  if (!job) return;
  requestAnimationFrame(
    () =>
      void yieldToBrowser()
        .then(job)
        .then(() => whileIdle(rest)),
  );
}
