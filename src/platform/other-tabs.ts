/** Returns a function that posts to this site's other tabs, and passes their messages to `onMessage`. */
export function otherTabs(onMessage: (keys: string[]) => void): (keys: string[]) => void {
  try {
    const channel = new BroadcastChannel('war');
    channel.onmessage = ({ data }: MessageEvent<string[]>) => onMessage(data);
    return (keys) => channel.postMessage(keys);
  } catch {
    // Firefox refuses the channel where cookies are blocked, and then nothing is stored anyway.
    return () => {};
  }
}
