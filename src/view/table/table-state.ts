// What is on show. The table, the lead bar and the end all read it, and so they always agree.
import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { Match } from '../../controller/play/match.ts';
import type { Frame } from '../../controller/playback/frames.ts';
import { sceneOf, type Scene } from '../../controller/playback/scene.ts';
import { statusOf } from '../../controller/playback/status.ts';
import type { Session } from '../../controller/session.ts';
import type { Phrase } from '../../messages/phrase.ts';
import type { Ending } from '../../rules/ending.ts';
import type { Content } from '../widgets/words.ts';
import type { TableProps } from './table.ts';

/** What a variant or a feature changes on the table, such as a question that it asks. */
export interface Overlay extends Partial<
  Pick<TableProps, 'status' | 'heading' | 'warBanner' | 'prompt' | 'over' | 'changeSeat'>
> {
  /** Changes what can be seen. */
  readonly changeScene?: (scene: Scene) => Scene;
}

export interface TableState extends Overlay {
  readonly frame: Frame;
  readonly scene: Scene;
  readonly status: Phrase;
}

export interface TableStateParts extends Pick<Session, 'playback'> {
  readonly overlay: (frame: Frame) => Overlay;
}

export function tableState({
  playback,
  overlay,
}: TableStateParts): ReadonlySignal<TableState | null> {
  return computed(() => {
    const frame = playback.frame.value;
    if (!frame) return null;
    const scene = sceneOf(frame);
    const changes = overlay(frame);
    const status = changes.status ?? statusOf(frame);
    return { ...changes, frame, status, scene: changes.changeScene?.(scene) ?? scene };
  });
}

/** A view that is empty until the end is on show. */
export function whenEnded(
  state: ReadonlySignal<TableState | null>,
  view: (match: Match, ending: Ending) => Content,
): () => Content {
  const ended = computed(() => (state.value?.scene.ending ? state.value : null));
  return () => {
    const ending = ended.value?.scene.ending;
    return ending ? view(ended.value.frame.match, ending) : '';
  };
}
