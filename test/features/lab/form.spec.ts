import { describe, expect, it, vi } from 'vitest';
import { labForm } from '../../../src/features/lab/form.ts';
import { LabPlan } from '../../../src/features/lab/plan.ts';
import { rules } from '../../support/cards.ts';
import { draw } from '../../support/dom.ts';
import { translation } from '../../support/languages.ts';

const en = translation('en');
const words = en.lab;

/** `form` draws the plan as it now is. */
function open() {
  const run = vi.fn();
  const plan = new LabPlan({ run, clear() {} }, () => 0);
  const form = () => draw(labForm(plan, ''));
  const submit = () =>
    form()
      .all('form')[0]
      .dispatchEvent(new Event('submit', { cancelable: true }));
  return { run, form, submit };
}

describe("the Lab's form", () => {
  it('runs the numbers that were typed', () => {
    const { run, form, submit } = open();
    form().type(words.numberOfGames, '50');
    form().type(words.firstDeal, '7');
    submit();
    expect(run.mock.calls).toEqual([[[rules()], 50, 7]]);
  });

  it('marks the number that it cannot read, and keeps what was typed', () => {
    const { run, form, submit } = open();
    form().type(words.firstDeal, 'seven');
    submit();
    const { all } = form();
    expect(all('[aria-invalid=true]').map(({ value }) => value)).toEqual(['seven']);
    expect([all('[role=alert]').length, run.mock.calls]).toEqual([1, []]);
  });

  it('shows which question was asked, and the two sets of rules that answer it', () => {
    const { form } = open();
    const [question] = words.questions.jokers;
    form().button(question).click();
    const { names, field } = form();
    expect(names('[aria-pressed=true]')).toEqual([question]);
    expect(names('summary .note')).toEqual([en.rules.standard, en.rules.changed(1)]);
    expect(field(words.compare).checked).toBe(true);
  });
});
