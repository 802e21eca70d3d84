// Ignores the second click of a double click if another control has come under it, or if it would
// switch a toggle straight back. Also ignores taps that would leave the end screen at once.

const SOON = 450;
/** How far a pointer may drift, in pixels, and still be in the same spot. */
const DRIFT = { mouse: 5, finger: 24 };
const CONTROLS = 'button, label, summary, a, input, select, textarea, dialog';

interface Press {
  readonly x: number;
  readonly y: number;
  readonly at: number;
  readonly control: Element | null;
}

export function ignoreDoubleClicks(root: GlobalEventHandlers, isEndNew: () => boolean): void {
  let last: Press | null = null;
  let isIgnored = false;

  function notePress({
    clientX: x,
    clientY: y,
    timeStamp: at,
    target,
    pointerType,
  }: PointerEvent): void {
    const element = target as Element;
    const control = element.closest('label') ?? element.closest(CONTROLS);
    const drift = pointerType === 'mouse' ? DRIFT.mouse : DRIFT.finger;
    const again =
      last && at - last.at < SOON && Math.hypot(x - last.x, y - last.y) <= drift ? last : null;
    isIgnored = !!again && !!control && isAccident(control, again);
    // A child who goes on tapping is still aiming at the first control.
    last = { x, y, at, control: isIgnored && again ? again.control : control };
    isIgnored ||= pointerType !== 'mouse' && isEndNew() && !!element.closest('[data-leaves-end]');
  }

  function stop(event: UIEvent): void {
    // A click by the keyboard has no detail.
    if (!isIgnored || (event.type === 'click' && event.detail === 0)) return;
    if (event.cancelable) event.preventDefault();
    event.stopPropagation();
  }

  root.addEventListener('pointerdown', notePress, { capture: true });
  root.addEventListener('touchstart', (event) => isIgnored && event.stopPropagation(), {
    capture: true,
    passive: true,
  });
  for (const type of ['mousedown', 'click'] as const)
    root.addEventListener(type, stop, { capture: true });
}

function isAccident(control: Element, first: Press): boolean {
  return control === first.control ? control.hasAttribute('aria-pressed') : covers(control, first);
}

/** Whether a control now covers the point of the first press. A dialog's backdrop covers everything. */
function covers(control: Element, { x, y }: Press): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return control.matches('dialog') || (x >= left && x <= right && y >= top && y <= bottom);
}
