import { describe, expect, it } from 'vitest';
import { writeBackup } from '../../src/storage/backup.ts';
import mathsDatabase from '../released/database-3-maths.json';
import tacticsDatabase from '../released/database-3-tactics.json';
import mathsFile from '../released/export-3-maths.json';
import tacticsFile from '../released/export-3-tactics.json';
import note from '../released/local-storage-3-maths.json';
import { fakeBrowser } from '../support/storage.ts';
import { readBackup } from '../support/variants.ts';

async function opened(database, items) {
  const browser = fakeBrowser(items);
  await browser.withVersion3(database);
  return browser.open();
}

describe.each([
  ['Tactics', tacticsDatabase, tacticsFile],
  ['Maths', mathsDatabase, mathsFile],
])('what release 3 stored, with %s in hand,', (_, database, file) => {
  it('opens whole from the database', async () => {
    expect(JSON.parse(writeBackup((await opened(database)).backup()))).toEqual(file);
  });

  it('opens whole from the export file', () => {
    const { value } = readBackup(new TextEncoder().encode(JSON.stringify(file)));
    expect(JSON.parse(writeBackup(value))).toEqual(file);
  });
});

it('finishes the saving that release 3 left in localStorage', async () => {
  const tab = await opened(mathsDatabase, note);
  expect(tab.controller.match.stoppedAt).toBe(2);
  expect(tab.results().at(-1)).toMatchObject({ id: mathsFile.game.id, stopped: true });
});
