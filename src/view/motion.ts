// Animation is a wrapper round a change that is already made. Nothing here touches the game.
// Cards are laid and turned by the style sheets; this adds the flights that they cannot describe.

export interface Change {
  readonly draw: () => void;
  /** A "jump" is to another place in the game, and shows no cards moving. */
  readonly kind: 'deal' | 'play' | 'jump';
}

/** Finishes what is moving, draws, then sweeps away the cards that left the table. */
export function animate(root: HTMLElement, { draw, kind }: Change): void {
  finishAll(root);
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return draw();

  // Measuring after the draw would make the browser lay the page out twice.
  const winnersPile = kind === 'play' && root.querySelector('.side.took .pile');
  const to = winnersPile && placeOf(winnersPile);
  const cards = all(root, '.lane .card:last-of-type').map((card) => ({
    card,
    from: placeOf(card),
  }));
  draw();

  if (kind === 'deal') dealOut(root);
  if (kind === 'jump') finishAll(root);
  for (const { card, from } of cards) if (to && !card.isConnected) fly(root, card, from, to, 0);
}

function finishAll(root: Element): void {
  for (const animation of root.getAnimations({ subtree: true })) animation.finish();
  for (const ghost of all(root, '.ghost')) ghost.remove();
}

function all(root: Element, selector: string): Element[] {
  return [...root.querySelectorAll(selector)];
}

function placeOf(element: Element): DOMRect {
  return element.getBoundingClientRect();
}

function dealOut(root: HTMLElement): void {
  const [table] = all(root, '.table').map(placeOf);
  all(root, '.pile').forEach((pile, seat) => {
    const to = placeOf(pile);
    const { x, y, width, height } = table ?? to;
    const deck = new DOMRect(x + (width - to.width) / 2, y + (height - to.height) / 2, to.width);
    for (let dealt = seat; dealt < 16; dealt += 2) {
      const card = Object.assign(document.createElement('div'), { className: `back seat-${seat}` });
      fly(root, card, deck, to, dealt * 45);
    }
    pile.animate({ opacity: [0, 1] }, { duration: 700, easing: 'ease-in' });
  });
}

/** Flies a card that is no longer part of the table to a pile, and then forgets it. */
function fly(root: Element, card: Element, from: DOMRect, to: DOMRect, delay: number): void {
  const ghost = Object.assign(document.createElement('div'), { className: 'ghost' });
  ghost.setAttribute('aria-hidden', 'true');
  ghost.style.cssText = `left: ${from.x}px; top: ${from.y}px; --card: ${from.width}px`;
  ghost.append(card);
  root.append(ghost);

  const arrived = {
    transform: `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${to.width / from.width})`,
  };
  const flight = ghost.animate(
    [
      { ...arrived, offset: 0.8, opacity: 1 },
      { ...arrived, opacity: 0 },
    ],
    { duration: 420, delay, easing: 'ease-out', fill: 'forwards' },
  );
  flight.onfinish = flight.oncancel = () => ghost.remove();
}
