import { describe, expect, it } from 'vitest';
import { openPage } from '../../support/page.ts';

describe('the seats', () => {
  it('go up to four, each a person or the computer', () => {
    const { press, type, field, button, names } = openPage();
    press('Add player', 'Add player');
    expect(button('Add player')).toBeUndefined();
    type('Player 4 name', 'Di');
    field('Let the computer be player 3').click();
    press('Remove player 2', 'Deal');
    expect(names('.pile')).toEqual(
      ['Player 1', 'Computer', 'Di'].map((name) => `Flip for ${name}, 16 cards`),
    );
  });

  it('pass Enter on to the next name', () => {
    const { field } = openPage();
    const enter = (name) =>
      field(name).dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', cancelable: true }));
    expect([enter('Player 1 name'), enter('Player 2 name')]).toEqual([false, true]);
    expect(document.activeElement).toBe(field('Player 2 name'));
  });

  it("offer the computer's level in Tactics alone, and remember it for the next game", () => {
    const { field, choose, draft, press } = openPage();
    const level = () => draft.seating.players.value[1].level?.id;
    field('Play against the computer').click();
    field('Tactics').click();
    expect(level()).toBe('easy');
    choose('Level of player 2', 'Sharp');
    press('Deal', 'New game');
    expect(level()).toBe('sharp');
    field('Classic').click();
    expect([level(), field('Level of')]).toEqual([undefined, undefined]);
  });
});
