// A set of facts by its name, as in a link: "add-10", "times-2,5,10", "divide-7-to-12".
import { FIRST_SETTINGS } from '../../controller/settings.ts';
import { attempt, InputError } from '../../formats/input-error.ts';
import type { Operation } from '../../rules/card.ts';
import { readList, writeList } from './fact-lists.ts';
import { TABLES, type FactSet } from './fact-sets.ts';

const VERBS: Record<Operation, string> = {
  compare: 'compare',
  sum: 'add',
  difference: 'subtract',
  product: 'times',
  quotient: 'divide',
};

const LIMITS = { compare: [5, 10, 20, 100], sum: [5, 10, 20], difference: [5, 10, 20] };

export function readSet(text: string): FactSet {
  const name = text.toLowerCase().replace(/\s/g, '');
  const set =
    name === 'doubles'
      ? ({ operation: 'sum', only: 'doubles' } as const)
      : (readList(name) ?? setNamed(name));
  if (!set) throw new InputError({ code: 'not-a-set', text });
  return set;
}

function setNamed(name: string): FactSet | null {
  const [, verb, range = '', toTwelve] = /^([a-z]+)-(integers|[\d,]+)(-to-12)?$/.exec(name) ?? [];
  const operation = (Object.keys(VERBS) as Operation[]).find((each) => VERBS[each] === verb);
  if (!operation) return null;
  if (range === 'integers')
    return operation === 'quotient' || toTwelve ? null : { operation, only: range };

  const given = range.split(',').map(Number);
  if (operation === 'product' || operation === 'quotient') {
    if (!given.every((table) => TABLES.includes(table))) return null;
    return {
      operation,
      tables: TABLES.filter((table) => given.includes(table)),
      upTo: toTwelve ? 12 : 10,
    };
  }
  const upTo = LIMITS[operation].find((limit) => String(limit) === range);
  return upTo && !toTwelve ? { operation, upTo } : null;
}

export function writeSet(set: FactSet): string {
  if ('list' in set) return writeList(set.list);
  const verb = VERBS[set.operation];
  if ('only' in set) return set.only === 'doubles' ? set.only : `${verb}-${set.only}`;
  if ('tables' in set) return `${verb}-${set.tables.join()}${set.upTo === 12 ? '-to-12' : ''}`;
  return `${verb}-${set.upTo}`;
}

/** The set that the settings name. A list in a file that was edited by hand may not be one. */
export function chosenSet(name: string): FactSet {
  const set = attempt(() => readSet(name));
  return set.ok ? set.value : readSet(FIRST_SETTINGS.maths.set);
}
