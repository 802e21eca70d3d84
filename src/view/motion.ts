// Animation is a wrapper round a change that is already made. Nothing here touches the game.

const EASE_OUT = 'cubic-bezier(0.2, 0.7, 0.3, 1)';
const FACE_DOWN = 'perspective(60rem) rotateY(180deg)';

export interface Change {
  readonly draw: () => void;
  readonly dealt: boolean;
}

/** Finishes what is moving, draws, then moves the cards that came or went. */
export function animate(root: HTMLElement, { draw, dealt }: Change): void {
  for (const animation of root.getAnimations({ subtree: true })) animation.finish();
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return draw();

  const before = new Map(all(root, '.lane .card').map((card) => [card, placeOf(card)]));
  const winnersPile = root.querySelector<HTMLElement>('.side:has(.won) .pile');
  draw();

  if (dealt) return dealOut(root);
  for (const [card, place] of before) {
    if (!card.isConnected && winnersPile) fly(root, card, place, winnersPile, 0);
  }
  for (const side of all(root, '.side')) {
    const pile = side.querySelector('.pile') as HTMLElement;
    const laid = all(side, '.card').filter((card) => !before.has(card));
    laid.forEach((card, place) => layFrom(pile, card, (place * 320) / Math.max(laid.length, 4)));
  }
}

function all(root: Element, selector: string): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)];
}

function placeOf(element: HTMLElement): DOMRect {
  return element.getBoundingClientRect();
}

function layFrom(pile: HTMLElement, card: HTMLElement, delay: number): void {
  // Offsets ignore rotation, so this holds for a half that is turned round too.
  const x = pile.offsetLeft + pile.offsetWidth / 2 - card.offsetLeft - card.offsetWidth / 2;
  const scale = pile.offsetWidth / card.offsetWidth;
  card.animate([{ offset: 0, translate: `${x}px 0`, scale, transform: FACE_DOWN }], {
    duration: 380,
    delay,
    easing: EASE_OUT,
    fill: 'backwards',
  });
}

function dealOut(root: HTMLElement): void {
  const piles = all(root, '.pile');
  const felt = placeOf(root);
  for (let dealt = 0; dealt < 16; dealt++) {
    const pile = piles[dealt % 2];
    if (!pile) return;
    const { width, height } = placeOf(pile);
    const deck = new DOMRect((felt.width - width) / 2, (felt.height - height) / 2, width, height);
    const card = Object.assign(document.createElement('div'), {
      className: `back seat-${dealt % 2}`,
    });
    fly(root, card, deck, pile, dealt * 45);
  }
  for (const pile of piles) pile.animate({ opacity: [0, 1] }, { duration: 700, easing: 'ease-in' });
}

/** Flies a card that is no longer part of the table to a pile, and then forgets it. */
function fly(root: Element, card: Element, from: DOMRect, pile: HTMLElement, delay: number): void {
  const to = placeOf(pile);
  const ghost = Object.assign(document.createElement('div'), { className: 'ghost' });
  ghost.setAttribute('aria-hidden', 'true');
  ghost.style.cssText = `left: ${from.x}px; top: ${from.y}px; --card: ${from.width}px`;
  ghost.append(card);
  root.append(ghost);

  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  const arrived = { translate: `${x}px ${y}px`, scale: to.width / from.width };
  const flight = ghost.animate(
    [
      { ...arrived, offset: 0.8, opacity: 1 },
      { ...arrived, opacity: 0 },
    ],
    {
      duration: 420,
      delay,
      easing: 'ease-out',
      fill: 'forwards',
    },
  );
  flight.onfinish = flight.oncancel = () => ghost.remove();
}
