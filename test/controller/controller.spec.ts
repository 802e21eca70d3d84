import { describe, expect, it } from 'vitest';
import { Controller } from '../../src/controller/controller.ts';
import { ADA, match } from '../support/match.ts';

describe('the controller', () => {
  it('tells its listeners of every change, and of nothing else', () => {
    const controller = new Controller();
    const heard = [];
    controller.listen(({ cursor }, { type }) => heard.push([type, cursor.flipped]));
    for (const intent of [ADA, { type: 'deal', match: match(1) }, ADA, ADA])
      controller.send(intent);
    expect(heard).toEqual([
      ['deal', [false, false]],
      ['flip', [true, false]],
    ]);
    expect(controller.match.cursor.flipped).toEqual([true, false]);
  });
});
