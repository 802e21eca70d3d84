import { readFileSync } from 'node:fs';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** What axe finds on the page, by all of its rules or `only` some. */
export async function violations(war, only = {}) {
  const { page } = war;
  // axe passes over the colours of whatever is transparent.
  await war.paint();
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};0`);
  // To preload styles, axe would fetch them, which the page's policy forbids.
  const options = { preload: false, resultTypes: ['violations'], ...only };
  return page.evaluate(async (options) => {
    const { violations } = await window.axe.run(options);
    return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
  }, options);
}
