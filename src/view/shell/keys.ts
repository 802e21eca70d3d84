import { KEY_CODES } from '../../platform/keyboard.ts';
import { seatsFor, type Seat } from '../../rules/seats.ts';

export interface KeyParts {
  /** The letter on each player's key. Empty while no key should flip. */
  readonly letters: () => readonly string[];
  readonly press: (seat: Seat) => void;
  readonly flipAll: () => void;
  /** What a digit does in this game, if anything. */
  readonly digitAction: () => ((digit: number) => void) | undefined;
  readonly focusDefault: () => void;
  readonly escape: () => void;
}

const TYPING = 'input:not([type=range], [type=checkbox]), textarea, select';
const USES_SPACE = 'button, summary, a, input, [tabindex="0"]';

/** A button that is pressed again and again in place of flipping, such as Step. */
const KEEPS_SPACE = '[data-keeps-space]';

/** A key for each pile, Space for them all, and the digits for a variant. */
export function listenForKeys(
  root: GlobalEventHandlers,
  { letters, press, flipAll, digitAction, focusDefault, escape }: KeyParts,
): void {
  /** Somebody who tabbed to a button wants Space to press it. Somebody who clicked it does not. */
  let clickedLast = false;
  root.addEventListener('pointerdown', () => (clickedLast = true), { capture: true });

  root.addEventListener('keydown', (event) => {
    const { target, code, key } = event;
    const within = (selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    if (key === 'Tab') clickedLast = false;
    if (key === 'Escape') escape();
    const seats = seatsFor(letters().length);
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (seats.length === 0 || event.repeat || modified || within(TYPING)) return;
    // A French keyboard needs Shift for its digits, and they work with or without it.
    const digit = /^[1-9]$/.exec(key) ?? /^[1-9]$/.exec(code.replace('Digit', ''));
    const pressDigit = digitAction();
    if (digit && pressDigit) {
      // Otherwise Space would press Undo again, and not fight the war.
      focusDefault();
      pressDigit(Number(digit[0]));
    }
    if (digit || event.shiftKey) return;

    // Chrome on Android gives no `code`.
    const seat =
      seats.find((each) => KEY_CODES[each] === code) ??
      seats.find((each) => letters()[each] === key.toUpperCase());
    if (seat !== undefined) press(seat);
    else if (key === ' ' && ((clickedLast && !within(KEEPS_SPACE)) || !within(USES_SPACE))) {
      if (within(USES_SPACE)) focusDefault();
      flipAll();
    } else return;
    event.preventDefault();
  });
}
