import { render } from 'lit-html';
import { describe, expect, it } from 'vitest';
import { player, say } from '../../../src/messages/phrase.ts';
import { problem, tally, words } from '../../../src/view/widgets/words.ts';
import { draw } from '../../support/dom.ts';
import { seatOf } from '../../support/drawn.ts';

describe('words on the page', () => {
  it('keep a name as isolated text', () => {
    const page = draw(words(say`${player(0)} wins`, ['<b>x</b>', '']));
    expect([page.text(), page.names('bdi'), page.all('b')]).toEqual([
      '<b>x</b> wins',
      ['<b>x</b>'],
      [],
    ]);
  });

  it("keep a name's node from one sentence to the next", () => {
    const names = ['Ada', 'Grace'];
    const { root, all, text } = draw(words(say`King beats ${9}: ${player(0)} wins`, names));
    const [before] = all('bdi');
    render(words(say`${player(1)} flips`, names), root);
    expect([text(), all('bdi')[0] === before]).toEqual(['Grace flips', true]);
  });

  it('raise an alert only for a problem', () => {
    expect(draw([problem(''), problem('Oh')]).names('[role=alert]')).toEqual(['Oh']);
  });

  it("put each player's wins by their own name, in their own colour", () => {
    const { names, all } = draw(tally(['Ada', 'Grace', 'Cy'], [2, 0, 5], 'Wins'));
    expect(names('li')).toEqual(['Ada 2', 'Grace 0', 'Cy 5']);
    expect(all('.name').map(seatOf)).toEqual([0, 1, 2]);
  });
});
