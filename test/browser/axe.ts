import axe from 'axe-core';

/** What axe finds on the page, by all of its rules or `only` some. */
export async function violations({ page }, only = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source};0`);
  // To preload styles, axe would fetch them, which the page's policy forbids.
  const options = { preload: false, resultTypes: ['violations'], ...only };
  return page.evaluate(async (options) => {
    const { violations } = await window.axe.run(options);
    return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
  }, options);
}
