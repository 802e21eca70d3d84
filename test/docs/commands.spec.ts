import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const DOCS = ['README.md', 'architecture.md', ...readdirSync('docs').map((name) => `docs/${name}`)];

it('no doc says "npx war", which outside the checkout runs whatever the registry calls war', () => {
  const saysIt = (doc) => doc.endsWith('.md') && /npx\s+war/.test(readFileSync(doc, 'utf8'));
  expect(DOCS.filter(saysIt)).toEqual([]);
});
