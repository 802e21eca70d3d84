import { expect, it } from 'vitest';
import { namesOf } from '../../../src/messages/players.ts';
import { RIVALS } from '../../../src/variants/tactics/rivals.ts';
import { person } from '../../support/match.ts';
import { rival } from '../../support/rivals.ts';

it('gives each of the six its own face, name and habit', () => {
  const distinct = (read) => new Set(RIVALS.map(read).filter(Boolean)).size;
  expect([distinct((r) => r.face), distinct((r) => r.name()), distinct((r) => r.habit())]).toEqual([
    6, 6, 6,
  ]);
});

it('calls a rival by its name, in place of "Computer"', () => {
  const players = [person('Ada'), rival('hothead'), rival('easy'), rival('easy')];
  expect(namesOf(players)).toEqual(['Ada', 'Hothead', 'Easy 3', 'Easy 4']);
});
