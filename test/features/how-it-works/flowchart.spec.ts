import { describe, expect, it } from 'vitest';
import { SHAPES, STEP_NAMES } from '../../../src/features/how-it-works/algorithm.ts';
import { ARROWS } from '../../../src/features/how-it-works/arrows.ts';
import { flowchart } from '../../../src/features/how-it-works/flowchart.ts';
import { WIDE } from '../../../src/features/how-it-works/plans.ts';
import { Trace } from '../../../src/features/how-it-works/trail.ts';
import { STANDARD } from '../../../src/rules/house-rules.ts';
import { draw } from '../../support/dom.ts';
import { attribute } from '../../support/drawn.ts';

describe('the flowchart', () => {
  it('draws every step and every arrow', () => {
    const chart = draw(flowchart(new Trace([], STANDARD), WIDE));
    expect(chart.all('.step')).toHaveLength(STEP_NAMES.length);
    expect(chart.names('.arrow')).toEqual(ARROWS.map(([, , answer]) => answer ?? ''));
  });

  it('gives each kind of step its standard symbol', () => {
    const symbols = draw(flowchart(new Trace([], STANDARD), WIDE)).all('.step > path');
    // Arcs, upright and level sides, level and slanting sides, and only slanting ones.
    const strokes = { oval: 'MAAZ', process: 'MHVHZ', 'input-output': 'MHLHZ', decision: 'MLLLZ' };
    expect(symbols.map(attribute('d')).map((path) => path.replace(/[^A-Z]/g, ''))).toEqual(
      STEP_NAMES.map((name) => strokes[SHAPES[name]]),
    );
  });
});
