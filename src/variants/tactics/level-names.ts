import { t } from './messages/index.ts';
import type { Participant } from '../../messages/players.ts';
import type { LevelId } from './levels.ts';

/** Adds the levels of any computers among the players: "Wins in 3 games · Sharp". */
export function withLevels(text: string, players: readonly Participant[]): string {
  const levels = players.flatMap(({ level }) =>
    level ? [t().tactics.levels[level as LevelId]] : [],
  );
  return [text, ...new Set(levels)].join(' · ');
}
