import { describe, expect, it } from 'vitest';
import { openQuestions, safeMerges } from '../../../src/features/transfer/namesakes.ts';
import { device } from '../../support/devices.ts';

/** A teacher's device with one file from each of some tablets, which each had a game between two names. */
async function gathered(...pairs) {
  const teacher = await device();
  for (const pair of pairs) {
    const tablet = await device();
    tablet.play(...pair.split(' '));
    await teacher.import([tablet.exported()]);
  }
  const questions = () => openQuestions(teacher.store.players.directory.value);
  const asked = () =>
    questions().map(
      ({ person, candidates }) => `${person.name}: ${candidates.map(({ name }) => name)}`,
    );
  return { ...teacher, questions, asked };
}

describe('the questions about namesakes', () => {
  it('ask of each newcomer whether they are the first, until two are known to differ', async () => {
    const { asked, store, named } = await gathered('Sam Al', 'Sam Bo', 'Sam Cy');
    expect(asked()).toEqual(['Sam 2: Sam', 'Sam 3: Sam']);
    store.players.keepApart(named('Sam'), named('Sam 2'));
    expect(asked()).toEqual(['Sam 3: Sam,Sam 2']);
    store.players.merge(named('Sam 2'), named('Sam 3'));
    expect(asked()).toEqual([]);
  });

  it('are not answered all at once where there is a choice, or the two have played each other', async () => {
    const { questions, store, named } = await gathered('Sam Al', 'Sam Al', 'Sam Bo', 'Cy Bo');
    store.players.keepApart(named('Sam'), named('Sam 2'));
    const partners = ({ name }) => (name === 'Bo 2' ? ['Bo'] : []);
    expect(safeMerges(questions(), partners).map((pair) => pair.map(({ name }) => name))).toEqual([
      ['Al', 'Al 2'],
    ]);
  });
});
