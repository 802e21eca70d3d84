// @vitest-environment jsdom
import { describe, expect, it, vi } from 'vitest';
import { endDetails } from '../../src/view/end.ts';
import { DOUBLE_WAR } from '../support/cards.ts';
import { draw } from '../support/dom.ts';
import { BOTH, match } from '../support/match.ts';

describe('the end', () => {
  it('gives the figures and a rematch', () => {
    const deal = vi.fn();
    const end = draw(endDetails(match(DOUBLE_WAR, [BOTH, BOTH, BOTH]), deal));
    expect(end.names('dt, dd')).toEqual(['Turns', '1', 'Wars', '2', 'Biggest haul', '18']);
    end.button('Rematch').click();
    expect(deal).toHaveBeenCalledWith(
      expect.objectContaining({ names: ['Ada', 'Grace'], piles: null }),
    );
  });
});
