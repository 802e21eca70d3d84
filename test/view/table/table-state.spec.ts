import { describe, expect, it } from 'vitest';
import { isLastFrame } from '../../../src/controller/playback/frames.ts';
import { whileDealing } from '../../../src/controller/playback/scene.ts';
import { tableState } from '../../../src/view/table/table-state.ts';
import { BOTH, match } from '../../support/match.ts';
import { openSession } from '../../support/session.ts';

describe('the state of the table', () => {
  it('lets an overlay replace the status and change the scene', () => {
    const session = openSession(match(12345));
    const changeScene = (scene) => whileDealing(scene, [3, 2]);
    const overlay = (frame) => (isLastFrame(frame) ? { status: ['Mine'], changeScene } : {});
    const state = tableState({ ...session, overlay });
    const seen = () => [state.value.status, state.value.scene.sides.map(({ toPlay }) => toPlay)];
    session.controller.send(BOTH);
    expect(seen()).toEqual([[], [25, 25]]);
    session.pass(1000);
    expect(seen()).toEqual([['Mine'], [3, 2]]);
  });
});
