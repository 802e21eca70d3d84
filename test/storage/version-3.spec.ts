import { describe, expect, it } from 'vitest';
import { groupBy } from '../../src/formats/group-by.ts';
import { nameKey } from '../../src/formats/names.ts';
import { namesOf } from '../../src/messages/players.ts';
import { saveMatch } from '../../src/storage/saved-game.ts';
import mathsDatabase from '../released/database-3-maths.json';
import tacticsDatabase from '../released/database-3-tactics.json';
import mathsFile from '../released/export-3-maths.json';
import tacticsFile from '../released/export-3-tactics.json';
import note from '../released/local-storage-3-maths.json';
import { fakeBrowser, restoredFrom } from '../support/storage.ts';

async function opened(database, items) {
  const browser = fakeBrowser(items);
  await browser.withVersion3(database);
  return browser.open();
}

/** Names are compared as players are, and animals now belong to them. */
function expectAllOf(tab, { settings: { regulars, ...settings }, game, results, answers }) {
  const keys = (players) =>
    namesOf(players.map((each) => ({ ...each, level: undefined }))).map(nameKey);
  const seated = ({ players, ...rest }) => ({
    ...rest,
    stars: undefined,
    players: keys(players),
    levels: players.map(({ level }) => level?.id ?? level),
  });
  const { match } = tab.controller;
  expect(tab.settings.value).toEqual({ ...settings, dealText: '' });
  expect(seated({ ...saveMatch(match), players: match.players })).toEqual(seated(game));
  expect(tab.results().map(seated)).toEqual(results.map(seated));
  for (const { name, animal } of regulars)
    expect(tab.named(name)).toMatchObject(animal ? { animal } : {});
  for (const [name, sets] of groupBy(answers, ({ name }) => name))
    expect(tab.answersOf(name)).toEqual(
      sets.flatMap(({ time, answers }) => answers.map((answer) => ({ ...answer, time }))),
    );
}

describe.each([
  ['Tactics', tacticsDatabase, tacticsFile],
  ['Maths', mathsDatabase, mathsFile],
])('what release 3 stored, with %s in hand,', (_, database, file) => {
  it('opens whole from the database', async () => {
    expectAllOf(await opened(database), file);
  });

  it('opens whole from the export file, and from the one that is written next', async () => {
    const tab = await restoredFrom(JSON.stringify(file));
    expectAllOf(tab, file);
    expectAllOf(await restoredFrom(tab.exported()), file);
  });

  it('gains nothing from its own old export file', async () => {
    const { added } = await (await opened(database)).import([JSON.stringify(file)]);
    expect(added).toEqual({ players: 0, results: 0, answers: 0 });
  });
});

it('finishes the saving that release 3 left in localStorage', async () => {
  const tab = await opened(mathsDatabase, note);
  expect(tab.controller.match.stoppedAt).toBe(2);
  expect(tab.results().at(-1)).toMatchObject({ id: mathsFile.game.id, stopped: true });
  expect([tab.people().length, tab.answersOf('Mo').length]).toEqual([7, 7]);
});
