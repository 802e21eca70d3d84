import { describe, expect, it } from 'vitest';
import { namesOf } from '../../../src/messages/players.ts';
import { adasPage } from '../../support/player-page.ts';

describe('from their page, a player', () => {
  it('gets another animal', async () => {
    const { press, named } = await adasPage();
    press('Pick an animal', 'Owl');
    expect(named('Ada').animal).toBe('owl');
  });

  it("is renamed, but not to nothing or to somebody else's name", async () => {
    const { press, type, submit, text } = await adasPage();
    press('Rename');
    const after = (name) => (type('Name', name), submit(), text('[role=alert]') ?? text('h2'));
    expect([' ', 'bo', 'ADA'].map(after)).toEqual([
      'Type a name.',
      expect.stringContaining('already a player called Bo'),
      'ADA',
    ]);
  });

  it('is merged with another, and split again', async () => {
    const { press, here, text } = await adasPage();
    press('Merge', 'Cy');
    expect([here(), text('h2')]).toEqual([['Ada', 'Bo'], 'Ada']);
    press('Split', 'Cy');
    expect(here()).toEqual(['Ada', 'Bo', 'Cy']);
  });

  it('gives ticked games to a new player', async () => {
    const { press, type, submit, field, text, results } = await adasPage();
    press('Split');
    type('Name', 'Ada B');
    submit();
    expect(text('[role=alert]')).toBe('Tick at least one game.');
    field('with Cy').click();
    submit();
    expect(results().map(({ players }) => namesOf(players).join())).toEqual([
      'Ada,Bo',
      'Ada,Bo',
      'Cy,Ada B',
    ]);
  });
});
