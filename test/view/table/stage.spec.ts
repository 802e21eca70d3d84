import { describe, expect, it } from 'vitest';
import { whileDealing } from '../../../src/controller/playback/scene.ts';
import { newStage } from '../../../src/view/table/stage.ts';
import { BOTH, match } from '../../support/match.ts';
import { openSession } from '../../support/session.ts';

describe('the stage', () => {
  it('lets a feature take over the status and the scene, once a move has been told', () => {
    const session = openSession(match(12345));
    const changeScene = (scene) => whileDealing(scene, [3, 2]);
    const stage = newStage({ ...session, overlay: () => ({ status: ['Mine'], changeScene }) });
    const seen = () => [stage.value.status, stage.value.scene.sides.map(({ toPlay }) => toPlay)];
    session.controller.send(BOTH);
    expect(seen()).toEqual([[], [25, 25]]);
    session.pass(1000);
    expect(seen()).toEqual([['Mine'], [3, 2]]);
  });
});
