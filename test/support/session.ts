import { signal } from '@preact/signals-core';
import { Controller } from '../../src/controller/controller.ts';
import { Navigation } from '../../src/controller/navigation.ts';
import { newSession } from '../../src/controller/session.ts';
import { FIRST_SETTINGS } from '../../src/controller/settings.ts';
import { fakeClock } from './fakes.ts';
import { counting } from './match.ts';
import { VARIANTS } from './variants.ts';

/** The controller's parts with no view, opened on a saved match. `asked` gets each request to leave it. */
export function openSession(match) {
  const asked = [];
  const clock = fakeClock();
  const parts = {
    ...clock,
    controller: new Controller(clock.schedule),
    settings: signal(FIRST_SETTINGS),
    navigation: new Navigation(),
    isVisible: signal(true),
    prefersReducedMotion: signal(false),
    randomSeed: counting(),
    variants: VARIANTS,
    playerNamed: () => undefined,
    forgetLink() {},
    confirmLeaving: (_, run) => asked.push(run),
  };
  const session = newSession(parts);
  parts.controller.send({ type: 'resume', match });
  session.commands.open('');
  return { ...parts, ...session, asked, cursor: () => parts.controller.match.cursor };
}
