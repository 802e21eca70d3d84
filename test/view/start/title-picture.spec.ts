import { describe, expect, it } from 'vitest';
import { titlePicture } from '../../../src/view/start/title-picture.ts';
import { draw } from '../../support/dom.ts';
import { openPage } from '../../support/page.ts';

describe('the title picture', () => {
  it('hides its cards from screen readers, since they are not in play', () => {
    expect(draw(titlePicture('')).all('[aria-hidden=true] .face')).toHaveLength(4);
  });

  it('says the rule that will be played', () => {
    expect(openPage('#wins=low').text('.title-picture')).toContain('The lower one wins.');
  });
});
