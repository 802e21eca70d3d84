import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { SHAPES, STEP_NAMES, type Shape, type StepName } from './algorithm.ts';
import { ARROWS, type Arrow } from './arrows.ts';
import './flowchart.css';
import { boxOf, LINE_HEIGHT, routeOf, type StepBox } from './layout.ts';
import { stepNumber } from './lines.ts';
import { t } from './messages/index.ts';
import type { ChartPlan, Point } from './plans.ts';
import type { Trace } from './trail.ts';

/** The chart's colours are attributes, so that it also works as an SVG file. */
export function flowchart(trace: Trace, plan: ChartPlan): TemplateResult {
  return html`<svg
    xmlns="http://www.w3.org/2000/svg"
    class="flowchart"
    role="list"
    aria-label=${t().algorithm.flowchart}
    viewBox="0 0 ${plan.width} ${plan.height}"
    font-family="system-ui, sans-serif"
    font-size="14"
    text-anchor="middle"
    fill="#1e2a24"
  >
    <marker
      id="head"
      viewBox="0 -4 8 8"
      refX="8"
      orient="auto"
      markerUnits="userSpaceOnUse"
      markerWidth="10"
      markerHeight="10"
    >
      <path d="M0-4 8 0 0 4Z" />
    </marker>
    <rect class="sheet" width="100%" height="100%" fill="#fff" />
    ${ARROWS.map((each) => arrow(each, plan, false))}
    ${ARROWS.map((each) => (trace.took(each) ? arrow(each, plan, true) : nothing))}
    ${STEP_NAMES.map((name) => step(name, plan, trace))}
  </svg>`;
}

function step(name: StepName, plan: ChartPlan, trace: Trace): TemplateResult {
  const { label } = t().algorithm.steps[name];
  const box = boxOf(name, plan);
  const lines = label.split('|');
  const top = (SHAPES[name] === 'decision' ? 8 : 12) - ((lines.length - 1) * LINE_HEIGHT) / 2;
  const values = trace.lastVisit(name)?.values;
  return svg`<g role="listitem" class=${trace.classesOf(name)} transform="translate(${box.x} ${box.y})"
    aria-current=${trace.isAt(name) ? 'step' : nothing}>
    <path d=${symbol(SHAPES[name], box)} fill="#fffaf0" stroke="#1e2a24" stroke-width="1.5" />
    <text class="number" y=${top - LINE_HEIGHT} font-size="13" font-weight="700">${stepNumber(name)} </text>
    ${lines.map((line, place) => svg`<text y=${top + place * LINE_HEIGHT}>${line} </text>`)}
    ${values ? svg`<text class="values" x="22" y="-35">${values}</text>` : nothing}
  </g>`;
}

/** The standard flowchart symbols, around the origin. */
function symbol(shape: Shape, { width, height }: StepBox): string {
  const [x, y] = [width / 2, height / 2];
  switch (shape) {
    case 'oval':
      return `M${-x} 0A${x} ${y} 0 0 1 ${x} 0A${x} ${y} 0 0 1 ${-x} 0Z`;
    case 'process':
      return `M${-x} ${-y}H${x}V${y}H${-x}Z`;
    case 'input-output':
      return `M${7 - x} ${-y}H${x + 7}L${x - 7} ${y}H${-x - 7}Z`;
    case 'decision':
      return `M0 ${-y}L${x} 0L0 ${y}L${-x} 0Z`;
  }
}

/** An arrow that was `taken` is drawn a second time, over any that share its way. */
function arrow(each: Arrow, plan: ChartPlan, taken: boolean): TemplateResult {
  const route = routeOf(each, plan);
  const [from, , answer] = each;
  const [x, y] = route[0] as Point;
  // The answer stands beside the corner of the diamond that the arrow leaves.
  const side = Math.sign(x - boxOf(from, plan).x);
  const [labelX, labelY] = side === 0 ? [x - 22, y + 14] : [x + side * 4, y - 10];
  return svg`<g class=${taken ? 'arrow taken' : 'arrow'} aria-hidden="true">
    <polyline points=${route.join(' ')} fill="none" stroke="#1e2a24" stroke-width="1.5" marker-end="url(#head)" />
    ${answer ? svg`<text x=${labelX} y=${labelY} font-weight="600">${t().algorithm.answers[answer]}</text>` : nothing}
  </g>`;
}
