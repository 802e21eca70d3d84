import { html } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { alphabetically } from '../../messages/players.ts';
import { activityOf } from '../../storage/activity.ts';
import type { Person } from '../../storage/directory.ts';
import type { Store } from '../../storage/store.ts';
import { button } from '../../view/widgets/fields.ts';
import { playerCard } from '../../view/widgets/player-card.ts';
import { note, type Content } from '../../view/widgets/words.ts';
import { t } from './messages/index.ts';
import { openQuestions, safeMerges, type NamesakeQuestion } from './namesakes.ts';
import './questions.css';

/** One screen of questions about namesakes. Empty once they are all answered. */
export function namesakeQuestions(store: Store): Content {
  const questions = openQuestions(store.players.directory.value);
  if (questions.length === 0) return '';
  const words = t().transfer;
  const activity = activityOf(store);
  const save = (change: () => void): void => void store.edit(change);
  const card = (person: Person): Content => playerCard(person, activity.get(person));
  const current = (person: Person): Person =>
    store.players.directory.value.withId(person.id) ?? person;
  const merge = (pairs: readonly [Person, Person][]): void =>
    save(() =>
      pairs.forEach(([kept, other]) => store.players.merge(current(kept), current(other))),
    );

  // Keyed, so that a second tap does not answer the question that has moved under it.
  function row({ person, candidates }: NamesakeQuestion): unknown {
    const [first, ...others] = candidates;
    const apart = (): void =>
      save(() => candidates.forEach((other) => store.players.keepApart(other, person)));
    const option = (other: Person): Content =>
      html`<button aria-label=${words.sameAs(other.name)} @click=${() => merge([[other, person]])}>
        ${card(other)}
      </button>`;
    return keyed(
      person.id,
      html`<div role="group" aria-label=${person.name}>
        ${others.length === 0 ? [card(first), card(person)] : [card(person), note(words.whichOne), candidates.map(option)]}
        <div class="buttons">
          ${others.length === 0 ? button(words.same, () => merge([[first, person]])) : ''}
          ${button(words.different, apart)}
        </div>
      </div>`,
    );
  }

  // Two animals suggest two children, so those questions come first.
  const isDoubtful = ({ person, candidates }: NamesakeQuestion): boolean =>
    candidates.length > 1 ||
    (!!person.animal && !!candidates[0].animal && person.animal !== candidates[0].animal);
  const inOrder = questions.toSorted(
    (one, other) =>
      Number(isDoubtful(other)) - Number(isDoubtful(one)) ||
      alphabetically(one.person, other.person),
  );
  const safe = safeMerges(
    questions,
    (person) => activity.get(person)?.flatMap(({ partners }) => partners) ?? [],
  );
  return html`<h3>${words.questions(questions.length)}</h3>
    ${note(words.questionsWhy)}
    ${questions.length > 1 && safe.length > 0 ? button(words.allSame(safe.length), () => merge(safe)) : ''}
    <div class="namesakes">${inOrder.map(row)}</div>`;
}
