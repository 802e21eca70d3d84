// What is on show. The table, the lead bar and the end all read it, and so they always agree.
import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { Match } from '../../controller/play/match.ts';
import { isLastFrame, type Frame } from '../../controller/playback/frames.ts';
import { sceneOf, type Scene } from '../../controller/playback/scene.ts';
import { statusOf } from '../../controller/playback/status.ts';
import type { Session } from '../../controller/session.ts';
import type { Ending } from '../../rules/ending.ts';
import type { Content } from '../widgets/words.ts';
import type { TableProps } from './table.ts';

/** What a feature puts on the table once a move has been told, such as a question. */
export interface Overlay extends Pick<
  TableProps,
  'status' | 'heading' | 'onCards' | 'prompt' | 'over'
> {
  /** Changes what can be seen. */
  readonly changeScene?: (scene: Scene) => Scene;
}

export interface Stage extends Overlay {
  readonly frame: Frame;
  readonly scene: Scene;
}

export interface StageParts extends Pick<Session, 'playback'> {
  readonly overlay: (match: Match) => Overlay | undefined;
}

export function newStage({ playback, overlay }: StageParts): ReadonlySignal<Stage | null> {
  return computed(() => {
    const frame = playback.frame.value;
    if (!frame) return null;
    const scene = sceneOf(frame);
    const taken = isLastFrame(frame) ? overlay(frame.match) : undefined;
    if (!taken) return { frame, scene, status: statusOf(frame) };
    return { ...taken, frame, scene: taken.changeScene?.(scene) ?? scene };
  });
}

/** A view that is empty until the end is on show. */
export function whenEnded(
  stage: ReadonlySignal<Stage | null>,
  view: (match: Match, ending: Ending) => Content,
): () => Content {
  const ended = computed(() => (stage.value?.scene.ending ? stage.value : null));
  return () => {
    const ending = ended.value?.scene.ending;
    return ending ? view(ended.value.frame.match, ending) : '';
  };
}
