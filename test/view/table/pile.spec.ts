import { describe, expect, it, vi } from 'vitest';
import { pile, wonPile } from '../../../src/view/table/pile.ts';
import { draw } from '../../support/dom.ts';
import { ALL } from '../../support/match.ts';
import { tableAfter } from '../../support/table.ts';

function props(seat, changes) {
  const { scene, layout, names } = tableAfter('K 2 / 3 / 5 6', [ALL], changes);
  return { seat, name: names[seat], key: 'A', side: scene.sides[seat], places: layout.seats[seat] };
}

describe('a pile', () => {
  it('has its count, or says that its player is out', () => {
    const [ada, grace] = [0, 1].map((seat) => draw(pile(props(seat), true)));
    expect([ada.names('button'), ada.text(), grace.text()]).toEqual([
      ['Flip for Ada, 4 cards'],
      '4',
      'Out',
    ]);
  });

  it('is as thick as what it holds, up to a limit', () => {
    const ada = props(0);
    const thickness = (toPlay) =>
      draw(pile({ ...ada, side: { ...ada.side, toPlay } }, true))
        .button('Flip')
        .style.getPropertyValue('--thick');
    expect([5, 6, 26, 52].map(thickness)).toEqual(['0', '1', '4', '6']);
  });

  it('counts a click, and a touch in place of its click', () => {
    const press = vi.fn();
    const button = draw(pile(props(0), true, press)).button('Flip');
    const touch = new Event('touchstart', { cancelable: true });
    button.click();
    button.dispatchEvent(touch);
    expect([press.mock.calls.length, touch.defaultPrevented]).toEqual([2, true]);
  });

  it('has a won pile beside it only where won cards do not go under', () => {
    const won = (changes) => draw(wonPile(props(0, changes), true)).names('[role=img]');
    expect([won({}), won({ 'won-cards': 'kept' })]).toEqual([[], ['Ada has won 3 cards']]);
  });
});
