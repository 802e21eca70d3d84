import { describe, expect, it } from 'vitest';
import { BEAT } from '../../src/controller/play/computer.ts';
import { TURNING } from '../../src/controller/playback/frames.ts';
import { COMPUTER, match, person, SKIP } from '../support/match.ts';
import { openSession } from '../support/session.ts';

const againstComputer = () => openSession(match(1, [], {}, { players: [person('Al'), COMPUTER] }));

describe('a session', () => {
  it("lets a player's card turn before the computer thinks", () => {
    const { controller, pass, cursor } = againstComputer();
    controller.press(0);
    pass(TURNING + BEAT - 1);
    expect(cursor().turn).toBe(0);
    pass(1);
    expect(cursor().turn).toBe(1);
  });

  it('is between games only at the table, before the first card', () => {
    const { commands, controller, navigation, draft, isBetweenGames } = openSession(match(1));
    const steps = [
      [true, () => {}],
      [false, () => controller.flipAll()],
      [false, () => controller.send(SKIP)],
      [false, () => (navigation.screen.value = 'start')],
      [false, () => draft.seating.change(0, { name: 'Gr' })],
      [true, () => commands.deal()],
      [false, () => (navigation.dialog.value = 'Menu')],
      [true, () => navigation.closeSheet()],
      [false, () => draft.typeDeal('K')],
    ];
    expect(steps.map(([, step]) => (step(), isBetweenGames.value))).toEqual(
      steps.map(([expected]) => expected),
    );
  });

  it.each([
    ['the tab is hidden', ({ isVisible }) => (isVisible.value = false)],
    ['a dialog is open', ({ navigation }) => (navigation.dialog.value = 'Menu')],
    ['the Lab is open', ({ navigation }) => (navigation.cover.value = 'Lab')],
  ])('plays nothing while %s', (_, lookAway) => {
    const session = againstComputer();
    session.controller.press(0);
    lookAway(session);
    session.pass(60_000);
    expect(session.cursor().turn).toBe(0);
  });
});
