// The standard game as an algorithm. The flowchart and the outline, in the docs and on the page,
// are all made from this, with their words from messages/.

import type { HouseRules } from '../../rules/house-rules.ts';

export const SHAPES = {
  start: 'oval',
  names: 'input-output',
  shuffle: 'process',
  deckEmpty: 'decision',
  deal: 'process',
  gameOver: 'decision',
  flip: 'process',
  warOver: 'decision',
  fourEach: 'decision',
  fullWar: 'process',
  shortWar: 'process',
  differ: 'decision',
  take: 'process',
  oneHasCards: 'decision',
  forfeit: 'process',
  bothHaveCards: 'decision',
  showEndless: 'input-output',
  holdsAll: 'decision',
  showWinner: 'input-output',
  showDraw: 'input-output',
  end: 'oval',
} as const;

export type StepName = keyof typeof SHAPES;
export type Shape = (typeof SHAPES)[StepName];

export const STEP_NAMES = Object.keys(SHAPES) as readonly StepName[];

/** `until` is asked before each time round, so its steps may not be done at all. */
export type Statement =
  | StepName
  | { readonly until: StepName; readonly repeat: Block }
  | { readonly if: StepName; readonly then: Block; readonly otherwise: Block };

export type Block = readonly Statement[];

export const ALGORITHM: Block = [
  'start',
  'names',
  'shuffle',
  { until: 'deckEmpty', repeat: ['deal'] },
  {
    until: 'gameOver',
    repeat: [
      'flip',
      {
        until: 'warOver',
        repeat: [{ if: 'fourEach', then: ['fullWar'], otherwise: ['shortWar'] }],
      },
      {
        if: 'differ',
        then: ['take'],
        otherwise: [{ if: 'oneHasCards', then: ['forfeit'], otherwise: [] }],
      },
    ],
  },
  {
    if: 'bothHaveCards',
    then: ['showEndless'],
    otherwise: [{ if: 'holdsAll', then: ['showWinner'], otherwise: ['showDraw'] }],
  },
  'end',
];

/** Whether a game under these rules goes through the chart's steps, even if it changes some. */
export function canFollow(rules: HouseRules): boolean {
  return rules.players === 2 && rules.score === 'rank' && rules['won-cards'] === 'under';
}
