import { computed, type ReadonlySignal, type Signal } from '@preact/signals-core';
import type { Rules } from '../rules/house-rules.ts';
import type { Controller } from './controller.ts';
import { Autoplay } from './play/autoplay.ts';
import { playForComputers } from './play/computer.ts';
import { hasBegun, type Match } from './play/match.ts';
import type { TimerParts } from './play/timer.ts';
import type { Playback } from './playback/playback.ts';
import type { Schedule } from './schedule.ts';
import type { Settings } from './settings.ts';
import { Commands, type CommandParts } from './setup/commands.ts';
import { Draft } from './setup/draft.ts';
import type { PlayerNamed } from './setup/seating.ts';
import type { Variant } from './variant.ts';

export interface SessionParts extends Omit<CommandParts, 'draft'> {
  readonly settings: Signal<Settings>;
  readonly variants: readonly Variant[];
  readonly playerNamed: PlayerNamed;
  readonly schedule: Schedule;
  readonly isVisible: ReadonlySignal<boolean>;
  readonly prefersReducedMotion: ReadonlySignal<boolean>;
}

/** The controller's parts, joined up. Each view or feature picks the few that it needs. */
export interface Session {
  readonly controller: Controller;
  readonly settings: Signal<Settings>;
  readonly playback: Playback;
  readonly timer: TimerParts;
  readonly autoplay: Autoplay;
  readonly draft: Draft;
  readonly commands: Commands;
  /** The match as far as playback has come. Null away from the table. */
  readonly onTable: ReadonlySignal<Match | null>;
  /** The rules on the table, or else those in the start form. */
  readonly rules: ReadonlySignal<Rules>;
  /** Whether the screen is a pupil's: a lesson's start form, or its game. */
  readonly isLesson: ReadonlySignal<boolean>;
  /**
   * Whether a reload would bring back just what is showing: a table that is dealt and untouched.
   * On the start form, a reload would go back to the last game or interrupt typing.
   */
  readonly isBetweenGames: ReadonlySignal<boolean>;
}

export function newSession(parts: SessionParts): Session {
  const { controller, settings, navigation, schedule } = parts;
  const { playback } = controller;
  playback.speed = () =>
    parts.prefersReducedMotion.value ? Infinity : Math.max(1, autoplay.speed.value);
  const isWatched = (): boolean =>
    parts.isVisible.value && navigation.atTable.value && !navigation.dialog.value;
  const timer = {
    controller,
    schedule,
    ready: computed(() => isWatched() && playback.isDone.value),
  };
  const autoplay = new Autoplay(timer, settings);
  playForComputers(timer);

  const draft = new Draft(settings, parts.variants, parts.playerNamed);

  const commands = new Commands({ ...parts, draft });
  const onTable = computed(() => (navigation.atTable.value ? playback.match.value : null));
  const rules = computed(() => onTable.value?.game.rules ?? draft.rules.value);
  const isLesson = computed(() => {
    const match = onTable.value;
    return draft.isLesson && (!match || !!match.variant.link?.lessonTitle?.(match.game.rules));
  });
  const isBetweenGames = computed(() => {
    const match = navigation.atTable.value ? controller.match : null;
    const isUntouched = !!match && !hasBegun(match);
    return isUntouched && !navigation.hasSheet.value && draft.isSaved;
  });
  return {
    controller,
    settings,
    playback,
    timer,
    autoplay,
    draft,
    commands,
    onTable,
    rules,
    isLesson,
    isBetweenGames,
  };
}
