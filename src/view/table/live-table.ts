// Feeds the table from playback. The lead bar and the end read the same state, and so always agree.
import { computed, effect, signal, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { Match } from '../../controller/play/match.ts';
import type { Frame } from '../../controller/playback/frames.ts';
import { sceneOf, type Scene } from '../../controller/playback/scene.ts';
import { statusOf } from '../../controller/playback/status.ts';
import type { Session } from '../../controller/session.ts';
import type { Variant } from '../../controller/variant.ts';
import type { Phrase } from '../../messages/phrase.ts';
import { namesOf, type Participant } from '../../messages/players.ts';
import type { Device } from '../../platform/device.ts';
import type { Ending } from '../../rules/ending.ts';
import type { Rules } from '../../rules/house-rules.ts';
import { mapSeats } from '../../rules/seats.ts';
import { placeholder } from '../shell/loading.ts';
import { courtFigures, mayShowCards } from '../widgets/courts.ts';
import { watch } from '../widgets/watch.ts';
import type { Content } from '../widgets/words.ts';
import { farSeats, layOut, type LayoutOptions } from './layout.ts';
import { table, type TableProps } from './table.ts';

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

/** A view that is empty until the game's end is shown. */
export function whenEnded(
  state: ReadonlySignal<TableState | null>,
  view: (match: Match, ending: Ending) => Content,
): () => Content {
  const ended = computed(() => (state.value?.scene.ending ? state.value : null));
  return () => {
    const ending = ended.value?.scene.ending;
    return ending && mayShowCards() ? view(ended.value.frame.match, ending) : '';
  };
}

export interface LiveTableParts extends Pick<
  Session,
  'playback' | 'settings' | 'autoplay' | 'controller' | 'onTable'
> {
  readonly state: ReadonlySignal<TableState | null>;
  readonly layoutOf: (variant: Variant, rules: Rules) => LayoutOptions | undefined;
  readonly device: Pick<Device, 'schedule' | 'keys' | 'measure'>;
}

/** A screen reader speaks a change in a status region, and not what it held when it arrived. */
const QUIET_AT_FIRST = 100;

export function liveTable({
  playback,
  settings,
  autoplay,
  controller,
  onTable,
  device,
  state,
  layoutOf,
}: LiveTableParts): () => TemplateResult {
  const room = signal({ width: 375, height: 560, rem: 16 });
  let stopMeasuring = (): void => {};
  const measure = (element?: Element): void => {
    stopMeasuring();
    if (element)
      stopMeasuring = device.measure(
        element,
        ({ width, height }, rem) => (room.value = { width, height, rem }),
      );
  };

  // Each of these changes far less often than the frame does, and so the layout seldom does.
  const players = computed((): readonly Participant[] => playback.match.value?.players ?? []);
  const rules = computed(() => playback.match.value?.game.rules);
  const variant = computed(() => playback.match.value?.variant);
  const faceToFace = computed(() => settings.value.faceToFace);
  const names = computed(() => namesOf(players.value));
  const layout = computed(() => {
    const turned = farSeats(players.value.length).filter(
      (seat) => faceToFace.value && !players.value[seat]?.computer,
    );
    if (!rules.value || !variant.value) return null;
    const options = layoutOf(variant.value, rules.value);
    return layOut({ ...room.value, ...options, rules: rules.value, turned });
  });

  const arrivedAt = signal<Frame | null>(null);
  const isHere = computed(() => onTable.value !== null);
  effect(() => {
    arrivedAt.value = isHere.value ? playback.frame.peek() : null;
    return device.schedule(() => (arrivedAt.value = null), QUIET_AT_FIRST);
  });

  function draw(): unknown {
    if (!mayShowCards()) return placeholder(courtFigures);
    if (!state.value || !layout.value) return nothing;
    const { frame, status } = state.value;
    const { match, kind } = frame;
    return table({
      ...state.value,
      status: arrivedAt.value === frame ? [] : status,
      layout: layout.value,
      rules: match.game.rules,
      names: names.value,
      players: match.players,
      id: match.id,
      kind,

      speed: Math.max(1, autoplay.speed.value),
      keys: mapSeats(match.players, ({ computer }, seat) =>
        computer ? null : (device.keys.value[seat] ?? null),
      ),
      press: (seat, tap) => controller.press(seat, tap),
    });
  }

  return () => html`<div class="table-top" ${ref(measure)}>${watch(draw)}</div>`;
}
