import { describe, expect, it } from 'vitest';
import { isLastFrame } from '../../../src/controller/playback/frames.ts';
import { whileDealing } from '../../../src/controller/playback/scene.ts';
import { tableState } from '../../../src/view/table/live-table.ts';
import { BOTH, COMPUTER, match, person } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';
import { openSession } from '../../support/session.ts';

describe('the live table', () => {
  it('arrives with an empty status, so that its first words are spoken', () => {
    const { press, pass, text } = openPage();
    press('Deal');
    expect(text('[role=status]')).toBe('');
    pass(100);
    expect(text('[role=status]')).toContain('press their own pile');
  });

  it("moves its cards at Autoplay's speed, while that is on", () => {
    const { press, change, all } = openPage(match(1));
    const speed = () => all('[style*="--speed"]')[0].style.getPropertyValue('--speed');
    change({ speed: 3 });
    expect(speed()).toBe('1');
    press('Autoplay');
    expect(speed()).toBe('3');
  });

  it.each([
    [person('Bo'), ['8 beats 7: Bo takes 2 cards.']],
    [COMPUTER, []],
  ])('repeats the status for %j opposite', (other, echoes) => {
    const { change, names } = openPage(match(1, [BOTH], {}, { players: [person('Al'), other] }));
    change({ faceToFace: true });
    expect(names('.echo')).toEqual(echoes);
  });
});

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
