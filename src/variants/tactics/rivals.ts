// How each level looks to a player. levels.ts has how it picks.
import pictures from 'virtual:emoji/hatching-chick,peacock,boar,octopus,snake,shark';
import type { Level } from '../../messages/players.ts';
import { LEVELS, type LevelId } from './levels.ts';
import { t } from './messages/index.ts';

const FACES: Record<LevelId, string> = {
  easy: 'hatching-chick',
  'show-off': 'peacock',
  hothead: 'boar',
  clever: 'octopus',
  cunning: 'snake',
  sharp: 'shark',
};

/** The ladder, from the bottom. */
export const RIVALS: readonly Level[] = LEVELS.map((id) => ({
  id,
  face: pictures[FACES[id]] as string,
  name: () => t().tactics.levels[id],
  habit: () => t().habits[id],
}));
