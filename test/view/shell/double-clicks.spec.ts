import { describe, expect, it } from 'vitest';
import { ignoreDoubleClicks } from '../../../src/view/shell/double-clicks.ts';

/** Which clicks get through, of some that are each [button, time, x]. Every button is everywhere. */
function heard(...clicks) {
  const [root, names] = [document.createElement('div'), []];
  root.innerHTML =
    '<button>Stop</button><button>Rematch</button><button aria-pressed>Autoplay</button>';
  ignoreDoubleClicks(root, () => false);
  for (const button of root.children) {
    button.getBoundingClientRect = () => ({ left: 0, top: 0, right: 99, bottom: 99 });
    button.onclick = () => names.push(button.textContent);
  }
  for (const [place, time, clientX = 0] of clicks) {
    for (const type of ['pointerdown', 'click']) {
      const event = new MouseEvent(type, { clientX, detail: 1, bubbles: true });
      root.children[place].dispatchEvent(
        Object.defineProperty(event, 'timeStamp', { value: time }),
      );
    }
  }
  return names.join(' ');
}

describe('a second click', () => {
  it.each([
    ['is ignored on a control that has just come', 'Stop', [0, 0], [1, 200]],
    ['is ignored for as long as the tapping goes on', 'Stop', [0, 0], [1, 300], [1, 600]],
    ['is ignored on a toggle, which it would switch back', 'Autoplay', [2, 0], [2, 200]],
    ['counts on a toggle after a moment', 'Autoplay Autoplay', [2, 0], [2, 500]],
    ['counts on the same control', 'Stop Stop', [0, 0], [0, 200]],
    ['counts after a moment', 'Stop Rematch', [0, 0], [1, 500]],
    ['counts in another spot', 'Stop Rematch', [0, 0], [1, 200, 50]],
  ])('%s', (_, expected, ...clicks) => expect(heard(...clicks)).toBe(expected));
});
