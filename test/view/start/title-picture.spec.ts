import { describe, expect, it } from 'vitest';
import { titlePicture } from '../../../src/view/start/title-picture.ts';
import { rules } from '../../support/cards.ts';
import { draw } from '../../support/dom.ts';

describe('the title picture', () => {
  it('hides its cards from screen readers, since they are not in play', () => {
    expect(draw(titlePicture(rules())).all('[aria-hidden=true] .face')).toHaveLength(4);
  });

  it('says the rule that will be played', () => {
    expect(draw(titlePicture(rules({ wins: 'low' }))).text()).toContain('The lower one wins.');
  });
});
