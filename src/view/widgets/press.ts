import type { Tap } from '../../controller/playback/tap-filter.ts';

/** Listeners for a control that flips cards. */
export function pressListeners(press: (tap?: Tap) => void): {
  touch: (event: TouchEvent) => void;
  click: (event: MouseEvent) => void;
} {
  return {
    // Two fingers at once make no clicks, so a touch counts as it lands.
    touch(event) {
      if (!event.cancelable) return;
      event.preventDefault();
      press({ by: 'finger', at: event.timeStamp });
    },
    // A click by the keyboard has no detail.
    click: (event) => press(event.detail > 0 ? { by: 'mouse', at: event.timeStamp } : undefined),
  };
}
