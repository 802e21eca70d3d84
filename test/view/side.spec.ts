// @vitest-environment jsdom
import { describe, expect, it, vi } from 'vitest';
import { sceneOf } from '../../src/controller/scene.ts';
import { side } from '../../src/view/side.ts';
import { WAR } from '../support/cards.ts';
import { draw } from '../support/dom.ts';
import { ADA, BOTH, match } from '../support/match.ts';

const drawSide = (played, seat, press = () => {}) =>
  draw(side(played, sceneOf(played), seat, press));

describe("a player's side", () => {
  it('names its pile and shows only the faces that are up', () => {
    const ada = drawSide(match(WAR, [BOTH, ADA]), 0);
    expect(ada.names('button')).toEqual(['Flip for Ada, 1 card']);
    expect(ada.names('[role=img]')).toEqual(['7 of spades', 'King of spades']);
    expect(ada.all('.card')).toHaveLength(5);
  });

  it('crowns the winning card and shows what it took', () => {
    const [ada, grace] = [0, 1].map((seat) => drawSide(match(WAR, [BOTH, BOTH]), seat));
    expect([ada.all('.crown').length, grace.all('.crown').length]).toEqual([1, 0]);
    expect(ada.names('.haul text')).toEqual(['7', '5', '6', '8', 'Q']);
  });

  it('counts a click, and a touch in place of its click', () => {
    const press = vi.fn();
    const pile = drawSide(match(1), 0, press).button('Flip');
    const touch = new Event('touchstart', { cancelable: true });
    pile.click();
    pile.dispatchEvent(touch);
    expect([press.mock.calls.length, touch.defaultPrevented]).toEqual([2, true]);
  });
});
