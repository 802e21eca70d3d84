// Gives each fact its square.
import { html, nothing, type TemplateResult } from 'lit-html';
import { expressionInWords, signed } from '../../../messages/sums.ts';
import { answerTo } from '../../../rules/arithmetic.ts';
import type { Content } from '../../../view/widgets/words.ts';
import { numbers } from '../fact-sets.ts';
import { isNegative, keyOfFact, type Fact } from '../facts.ts';
import type { Knowledge } from '../knowledge.ts';
import { t } from '../messages/index.ts';

export const OPERATIONS = ['sum', 'difference', 'product', 'quotient'] as const;
const INTEGERS = numbers(-10, 10).filter((number) => number !== 0);
/** No card is worth more. */
const LARGEST = 14;

interface Grid {
  readonly operation: (typeof OPERATIONS)[number];
  /** The numbers along each side. */
  readonly sides: readonly number[];
  readonly hasNegatives: boolean;
  /** Subtraction and division have the squares of addition and multiplication: 56, ÷ 7, = 8. */
  readonly isBackwards: boolean;
}

/** One for each operation that was met, and another where it was met with negative numbers. */
export function gridsFor(facts: readonly Fact[]): Grid[] {
  return OPERATIONS.flatMap((operation) => {
    const met = facts.filter((fact) => fact.operation === operation);
    const isBackwards = operation === 'difference' || operation === 'quotient';
    const terms = met
      .filter((fact) => !isNegative(fact))
      .flatMap((fact) => [fact.y, isBackwards ? answerTo(fact) : fact.x]);
    const first = operation === 'product' || operation === 'quotient' ? 1 : 0;
    const sides = numbers(first, Math.min(LARGEST, Math.max(10, ...new Set(terms))));
    const plain = { operation, sides, hasNegatives: false, isBackwards };
    const integers = { operation, sides: INTEGERS, hasNegatives: true, isBackwards: false };
    return [...(terms.length > 0 ? [plain] : []), ...(met.some(isNegative) ? [integers] : [])];
  });
}

/** The different facts in the grids that some facts would have. */
export function factsInGrids(met: readonly Fact[]): Set<string> {
  const squares = gridsFor(met).flatMap((grid) =>
    grid.sides.flatMap((row) => grid.sides.map((column) => factAt(grid, row, column))),
  );
  return new Set([...squares, ...met].map(keyOfFact));
}

function factAt({ operation, isBackwards }: Grid, row: number, column: number): Fact {
  if (!isBackwards) return { operation, x: row, y: column };
  return { operation, x: operation === 'difference' ? row + column : row * column, y: row };
}

export function gridView(grid: Grid, knowledge: ReadonlyMap<string, Knowledge>): TemplateResult {
  const { operation, sides, hasNegatives, isBackwards } = grid;
  const { maths, progress, sums } = t();
  const sign = sums.signs[operation];

  function square(fact: Fact): TemplateResult {
    const state = knowledge.get(keyOfFact(fact))?.state;
    if (!state)
      return html`<td class="notAsked"><span class="unseen">${progress.notAsked}</span></td>`;

    const shown = hasNegatives ? '' : isBackwards ? fact.x : answerTo(fact);
    return html`<td class=${state}>
      <span aria-hidden="true">${shown}</span>
      <span class="unseen">${expressionInWords(fact)}: ${progress[state]}</span>
    </td>`;
  }
  const heading = (before: string, number: number): Content =>
    isBackwards ? html`<small>${before}</small>${number}` : signed(number);

  const title = `${sums.names[operation]}${hasNegatives ? ` · ${maths.sets.integers}` : ''}`;
  // On a phone the grid of negative numbers scrolls, so that its headings can be read.
  return html`<div
    role="group"
    aria-label=${title}
    tabindex=${hasNegatives ? 0 : nothing}
    .style=${`--across: ${sides.length + 1}`}
  >
    <table class="fact-grid">
      <caption>
        ${title}
      </caption>
      <tr>
        <td>${isBackwards ? '' : sign}</td>
        ${sides.map((column) => html`<th scope="col">${heading('=', column)}</th>`)}
      </tr>
      ${sides.map(
        (row) =>
          html`<tr>
            <th scope="row">${heading(sign, row)}</th>
            ${sides.map((column) => square(factAt(grid, row, column)))}
          </tr>`,
      )}
    </table>
  </div>`;
}
