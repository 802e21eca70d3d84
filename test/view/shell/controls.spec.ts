import { describe, expect, it } from 'vitest';
import { STEADY } from '../../../src/controller/play/autoplay.ts';
import { iconAmong } from '../../support/drawn.ts';
import { BOTH, match } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';

describe('the controls', () => {
  it('say which of them cannot act, and leave no dead button at the end', () => {
    const { names, press } = openPage(match(12345));
    expect(names('footer [aria-disabled=true]')).toEqual(['Undo', 'Redo']);
    press('Skip to end');
    expect([
      names('footer button:not([inert])'),
      names('[aria-disabled=true]:not([inert])'),
    ]).toEqual([['Undo'], []]);
  });

  it('leave gaps at the end, so that Undo stays where it was', () => {
    const { names, press } = openPage(match(12345));
    const before = names('footer button');
    press('Skip to end');
    expect(names('footer button')).toEqual(before);
  });

  it.each([
    ['touch', 'Undo', 1499, false],
    ['touch', 'Undo', 1500, true],
    ['touch', 'Rematch', 1499, false],
    ['touch', 'Rematch', 1500, true],
    ['mouse', 'Undo', 0, true],
    ['mouse', 'Rematch', 0, true],
  ])('let a %s on %s, %d ms into the end, leave it: %s', (pointerType, name, wait, leaves) => {
    const { press, pass, button, playback } = openPage(match(12345));
    press('Skip to end');
    pass(wait);
    for (const type of ['pointerdown', 'click'])
      button(name).dispatchEvent(new PointerEvent(type, { pointerType, detail: 1, bubbles: true }));
    expect(playback.ending.value === null).toBe(leaves);
  });

  it('flip for both of two, and for all of more', () => {
    const main = (players) => openPage(match(1, [], { players })).text('footer .primary');
    expect([2, 3, 4].map(main)).toEqual(['Flip both', 'Flip all', 'Flip all']);
  });

  it('run Autoplay at a speed that can be changed from the table', () => {
    const { press, pass, controller, text } = openPage(match(12345));
    press('Autoplay', 'Speed: Steady');
    pass(STEADY);
    expect([text('.pace'), controller.match.cursor.turn]).toEqual(['Speed: Fast', 4]);
  });

  it('copy a link with the deal and the rules, and no names', () => {
    const { press, copied } = openPage(match(7, [BOTH], { wins: 'low' }, { ask: 'winner' }));
    press('Menu', 'Copy link');
    expect(copied).toEqual(['file:///war/index.html#deal=7&wins=low&ask=winner']);
  });

  it('cross the speaker out while the sound is off', () => {
    const { all, field, settings } = openPage(match(1));
    const shown = () => [
      settings.value.sound,
      ...all('.toggle path').map(iconAmong(['sound', 'muted'])),
    ];
    expect(shown()).toEqual([true, 'sound']);
    field('Sound').click();
    expect(shown()).toEqual([false, 'muted']);
  });
});
