import { signal } from '@preact/signals-core';
import { describe, expect, it } from 'vitest';
import { FIRST_SETTINGS } from '../../../src/controller/settings.ts';
import { tiles } from '../../../src/view/start/tiles.ts';
import { draw } from '../../support/dom.ts';
import { openPage } from '../../support/page.ts';
import { newDraft, variantNamed } from '../../support/variants.ts';

describe('the tiles', () => {
  it('say how long each way takes, mark the chosen one, and give its choices', () => {
    const draft = newDraft(signal(FIRST_SETTINGS));
    const { names, field } = draw(tiles(draft));
    expect([names('.note'), field('Classic').checked]).toEqual([
      ['10 min', '3 min', '4 min', '2 min', '5 min'],
      true,
    ]);
    draft.chooseVariant(variantNamed('maths'), {
      maths: { ...FIRST_SETTINGS.maths, longer: true },
    });
    expect(draw(tiles(draft)).names('.note').at(-1)).toBe('10 min');
    field('Who wins?').dispatchEvent(new Event('change'));
    expect(draft.variant.value.name).toBe('whoWins');
  });

  it('give Quick no "House rules" badge, on the table or in How to play', () => {
    const { field, press, text, all } = openPage();
    field('Quick').click();
    press('Deal', 'Menu', 'How to play');
    expect([text('.facts'), all('.tag')]).toEqual(['Turn 1 of 45', []]);
  });
});
