// @vitest-environment jsdom
// After changing the algorithm, `npm run docs` rewrites the two files that these specs check.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { flowchart } from '../../src/features/how-it-works/flowchart.ts';
import { LINES, wordsOf } from '../../src/features/how-it-works/lines.ts';
import { WIDE } from '../../src/features/how-it-works/plans.ts';
import { Trace } from '../../src/features/how-it-works/trail.ts';
import { STANDARD } from '../../src/rules/house-rules.ts';
import { draw } from '../support/dom.ts';

function markdown(line, indent) {
  const [keyword, rest] = wordsOf(line);
  const inside = line.inside.map((each) => markdown(each, `${indent}  `));
  return `${indent}- \`${line.number}\` ${keyword && `**${keyword}**`}${rest}\n${inside.join('')}`;
}

describe('docs/algorithm.md', () => {
  it("has the page's outline", async () => {
    const outline = LINES.map((line) => markdown(line, '')).join('');
    const expected = readFileSync('docs/algorithm.md', 'utf8').replace(/(^ *- `\d.*\n)+/m, outline);
    expect(expected).toContain(outline);
    await expect(expected).toMatchFileSnapshot('../../docs/algorithm.md');
  });

  it("has the page's flowchart", async () => {
    const chart = draw(flowchart(new Trace([], STANDARD), WIDE)).root.innerHTML.replace(
      /<!--.*?-->/g,
      '',
    );
    await expect(chart.replace(/\s*\n\s*/g, '\n') + '\n').toMatchFileSnapshot(
      '../../docs/flowchart.svg',
    );
  });
});
