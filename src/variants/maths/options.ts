import { html } from 'lit-html';
import type { Navigation } from '../../controller/navigation.ts';
import type { Settings } from '../../controller/settings.ts';
import type { Draft } from '../../controller/setup/draft.ts';
import { PAIR_SCORES, type PairScore } from '../../rules/arithmetic.ts';
import type { Sheet } from '../../view/shell/feature.ts';
import { doneButton } from '../../view/shell/sheets.ts';
import { button, chips, tick, titled, toggle } from '../../view/widgets/fields.ts';
import { note, type Content } from '../../view/widgets/words.ts';
import { TABLES, type FactSet } from './fact-sets.ts';
import { t } from './messages/index.ts';
import { ASKS } from './rules.ts';
import { chosenSet, readSet, writeSet } from './set-names.ts';
import { factsInWords, setInWords } from './words.ts';

/** The sets on offer for each game. It opens on the first. */
const SETS: Record<PairScore, readonly [string, ...string[]]> = {
  sum: ['add-10', 'add-5', 'add-20', 'doubles', 'add-integers'],
  difference: ['subtract-10', 'subtract-5', 'subtract-20', 'subtract-integers'],
  product: ['times-2,5,10', 'times-integers'],
  quotient: ['divide-2,5,10'],
  digits: ['digits'],
  fraction: ['fraction'],
};
const COMPARE = ['compare-5', 'compare-10', 'compare-20', 'compare-100', 'compare-integers'];

type Maths = Settings['maths'];
type Choose = (changes: Partial<Maths>) => void;

/** Which facts Maths or Who wins? practises, and what the children do. */
export function mathsSheet(
  draft: Draft,
  navigation: Navigation<Sheet>,
  copyLink: () => void,
): Sheet {
  const choose: Choose = (changes) =>
    draft.chooseVariant(draft.variant.value, {
      maths: { ...draft.choices.value.maths, ...changes },
    });
  return {
    title: () => draft.variant.value.tile.title(),
    view: () => [
      draft.variant.value.name === 'maths'
        ? mathsFields(draft.choices.value.maths, choose)
        : setChips(COMPARE, draft.choices.value.maths.compare, (compare) => choose({ compare })),
      button(t().controls.copyLink, copyLink),
      doneButton(navigation),
    ],
  };
}

function mathsFields({ set, ask, longer }: Maths, choose: Choose): Content {
  const { maths, practice, sums } = t();
  const facts = set === 'digits' || set === 'fraction' ? null : chosenSet(set);
  const game = (facts?.operation ?? set) as PairScore;
  const asks = ASKS.filter((each) => facts !== null || each !== 'score').toReversed();
  return [
    chips({
      label: maths.game,
      values: PAIR_SCORES,
      value: game,
      words: (each) => sums.names[each],
      change: (each) => choose({ set: SETS[each][0] }),
    }),
    facts && 'list' in facts ? note(factsInWords(facts.list, Infinity)) : '',
    facts ? factFields(facts, SETS[game], (set) => choose({ set })) : '',
    titled(
      maths.practice,
      chips({
        label: maths.practice,
        values: asks,
        value: asks.includes(ask) ? ask : 'winner',
        words: (each) => practice.asks[each],
        change: (ask) => choose({ ask }),
      }),
    ),
    tick({ label: maths.longer, checked: longer, change: (longer) => choose({ longer }) }),
  ];
}

function setChips(
  names: readonly string[],
  chosen: string,
  change: (name: string) => void,
): Content {
  const label = t().maths.sets.title;
  const values = names.toSorted((one, other) => limitOf(one) - limitOf(other));
  return titled(
    label,
    chips({ label, values, value: chosen, change, words: (name) => setInWords(readSet(name)) }),
  );
}

/** A set's largest number, to sort by. */
function limitOf(name: string): number {
  const set = readSet(name);
  return 'upTo' in set ? set.upTo : 1000;
}

function factFields(
  set: FactSet,
  offered: readonly [string, ...string[]],
  change: (name: string) => void,
): Content {
  if (set.operation !== 'product' && set.operation !== 'quotient')
    return setChips(offered, writeSet(set), change);
  const words = t().maths.sets;
  const { operation } = set;
  const { tables, upTo } = 'tables' in set ? set : { tables: [] as readonly number[], upTo: 10 };
  const choose = (tables: readonly number[], upTo: number): void =>
    change(writeSet({ operation, tables, upTo }));
  const table = (number: number): Content => {
    // The last table stays on.
    const toggled = TABLES.filter((each) => tables.includes(each) !== (each === number));
    const change = (): void => choose(toggled.length > 0 ? toggled : tables, upTo);
    return toggle(number, { checked: tables.includes(number), change });
  };
  const [usual, integers] = offered;
  return [
    titled(
      words.tables,
      html`<div class="chips numbers" role="group" aria-label=${words.tables}>
        ${TABLES.map(table)}
      </div>`,
    ),
    'tables' in set
      ? tick({
          label: words.toTwelve,
          checked: upTo === 12,
          change: (on) => choose(tables, on ? 12 : 10),
        })
      : '',
    integers
      ? tick({
          label: words.integers,
          checked: 'only' in set,
          change: (on) => change(on ? integers : usual),
        })
      : '',
  ];
}
