// The size of the flowchart's shapes, and the routes of its arrows.
import { SHAPES, type StepName } from './algorithm.ts';
import type { Arrow } from './arrows.ts';
import { t } from './messages/index.ts';
import type { ChartPlan, Detour, Edge, Point } from './plans.ts';

export interface StepBox {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const LINE_HEIGHT = 16;

const WIDTHS: Partial<Record<StepName, number>> = {
  names: 150,
  deckEmpty: 144,
  deal: 136,
  shortWar: 124,
  take: 124,
  forfeit: 100,
  showEndless: 104,
  showWinner: 104,
  showDraw: 92,
  end: 92,
};

/** A step's size, and the place of its centre. */
export function boxOf(name: StepName, { centres }: ChartPlan): StepBox {
  const [x, y] = centres[name];
  if (SHAPES[name] === 'decision') return { x, y, width: WIDTHS[name] ?? 180, height: 84 };
  const [width, lines] = [WIDTHS[name] ?? 160, t().algorithm.steps[name].label.split('|').length];
  // The step's number takes a line too.
  return { x, y, width, height: (lines + 1) * LINE_HEIGHT + (SHAPES[name] === 'oval' ? 20 : 8) };
}

/** The corners of an arrow, from its tail to its head. */
export function routeOf([from, to]: Arrow, plan: ChartPlan): Point[] {
  const [first, last] = [boxOf(from, plan), boxOf(to, plan)];
  const [out, into, ...turns] = plan.detours[`${from} ${to}`] ?? straight(first, last);
  const head = middleOf(last, into);

  let at = middleOf(first, out);
  let isLevel = out === 'left' || out === 'right';
  const corners = [at];
  for (const turn of turns) {
    at = isLevel ? [turn, at[1]] : [at[0], turn];
    corners.push(at);
    isLevel = !isLevel;
  }
  const lastCorner: Point = isLevel ? [head[0], at[1]] : [at[0], head[1]];
  return String(lastCorner) === String(head) ? [...corners, head] : [...corners, lastCorner, head];
}

function straight(from: StepBox, to: StepBox): Detour {
  if (from.x === to.x) return ['bottom', 'top'];
  return from.x < to.x ? ['right', 'left'] : ['left', 'right'];
}

function middleOf({ x, y, width, height }: StepBox, edge: Edge): Point {
  const middles: Record<Edge, Point> = {
    top: [x, y - height / 2],
    bottom: [x, y + height / 2],
    left: [x - width / 2, y],
    right: [x + width / 2, y],
  };
  return middles[edge];
}
