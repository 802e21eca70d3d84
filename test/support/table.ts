import { sceneOf } from '../../src/controller/playback/scene.ts';
import { layOut } from '../../src/view/table/layout.ts';
import { frames, NAMES } from './match.ts';

export const PHONE = { width: 375, height: 560, rem: 16, turned: [] };

/** What the table's views need, at the last frame of some moves. */
export function tableAfter(deal, moves, changes) {
  const frame = frames(deal, moves, changes).at(-1);
  const { rules } = frame.match.game;
  const names = NAMES.slice(0, rules.players);
  const { players } = frame.match;
  return {
    scene: sceneOf(frame),
    rules,
    names,
    players,
    layout: layOut({ ...PHONE, rules }),
    status: [],
  };
}
