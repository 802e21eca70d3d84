// Two things that hold for all of src/.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

/** Such as 'rules/war'. The kernel is another language, and load-kernel's spec holds it to the rules. */
const MODULES = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /(?<!\.d)\.ts$/.test(path) && !path.startsWith('simulation/kernel/'))
  .map((path) => path.slice(0, -'.ts'.length));

const WITHOUT_A_SPEC = {
  'is only what the commands are handed': /^cli\/terminal$/,
  'only starts a page or a thread': /^(main|(cli|simulation)\/worker)$/,
  'only touches the browser, so test/browser/ covers it':
    /^platform\/(device|idle|icon-name|load-chunks|offline|oldest-browser|other-tabs|service-worker|speaker)$/,
  'is only types':
    /^(variants\/app-variant|controller\/(schedule|variant)|view\/(shell\/feature|variant-view))$/,
  'is only words or drawings':
    /^((.*\/)?messages\/([a-z]{2}|index)|view\/widgets\/(icons|jester))$/,
  'only offers a lazy part, whose spec opens it':
    /\/(lab\/lab|how-it-works\/how-it-works|teachers\/teachers|transfer\/transfer|progress\/progress)$/,
  'is only a schema': /^storage\/(current|version-\d+)$/,
};

describe('in src/', () => {
  it('every module has a spec of its own, or a reason to have none', () => {
    const isExcused = (name) => Object.values(WITHOUT_A_SPEC).some((names) => names.test(name));
    expect(MODULES).toContain('rules/war');
    expect(
      MODULES.filter((name) => !existsSync(`test/${name}.spec.ts`) && !isExcused(name)),
    ).toEqual([]);
  });

  it('no two exported types have one name, old schemas aside', () => {
    const current = /version-\d+/.exec(readFileSync('src/storage/current.ts', 'utf8'))[0];
    const isOldSchema = (name) => name.startsWith('storage/version-') && !name.endsWith(current);
    const homes = {};
    for (const name of MODULES.filter((name) => !isOldSchema(name))) {
      const source = readFileSync(`src/${name}.ts`, 'utf8');
      for (const [, type] of source.matchAll(/^export (?:type|interface|class) (\w+)/gm))
        (homes[type] ??= []).push(name);
    }
    expect(homes.War).toEqual(['rules/war']);
    expect(Object.entries(homes).filter(([, names]) => names.length > 1)).toEqual([]);
  });
});

describe('the standard game', () => {
  it('is in folders that name a variant in just one module', () => {
    const core = MODULES.filter((name) => /^(rules|controller|view)\//.test(name));
    const mentions = (name) =>
      /tactics|maths|who ?wins/i.test(readFileSync(`src/${name}.ts`, 'utf8'));
    expect(core.filter(mentions)).toEqual(['controller/settings']);
  });

  it('is traced in architecture.md through files that exist', () => {
    const trace = readFileSync('architecture.md', 'utf8').split('## One flip')[1].split('## ')[0];
    const files = trace.match(/[\w/-]+(?=\.ts`)/g);
    expect(files.length).toBeGreaterThan(5);
    expect(MODULES).toEqual(expect.arrayContaining(files));
  });
});
