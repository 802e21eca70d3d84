import { computed, type ReadonlySignal } from '@preact/signals-core';
import { html } from 'lit-html';
import { canMove, isSkippable } from '../../controller/play/moves.ts';
import type { Session } from '../../controller/session.ts';
import { SPEEDS, update } from '../../controller/settings.ts';
import { linkTo, type NextGame } from '../../controller/setup/link.ts';
import { t } from '../../messages/messages.ts';
import type { ViewOf } from '../variant-view.ts';
import { toggle } from '../widgets/fields.ts';
import { icon, type Icon } from '../widgets/icons.ts';
import type { Content } from '../widgets/words.ts';
import type { Action, Feature } from './feature.ts';

export interface ControlParts extends Pick<
  Session,
  'controller' | 'settings' | 'playback' | 'autoplay' | 'commands' | 'onTable' | 'rules'
> {
  readonly viewOf: ViewOf;
  readonly copyLink: (link: NextGame) => void;
}

type Button = 'undo' | 'redo' | 'skip' | 'stop';

export interface Controls extends Feature {
  /** Small buttons for the header. */
  readonly mute: () => Content;
  readonly pace: () => Content;
}

/** The buttons that play the game. */
export function controls({
  controller,
  settings,
  playback,
  autoplay,
  commands,
  onTable,
  rules,
  viewOf,
  copyLink,
}: ControlParts): Controls {
  // Most flips change none of these, and so leave the buttons as they are.
  const can = (type: Button): ReadonlySignal<boolean> =>
    computed(() => !!onTable.value && canMove(onTable.value, type));
  const allowed = { undo: can('undo'), redo: can('redo'), skip: can('skip'), stop: can('stop') };
  const hides = (button: 'flip' | 'autoplay'): ReadonlySignal<boolean> =>
    computed(() => {
      const match = onTable.value;
      return !!match && !!viewOf(match.variant).hiddenButtons?.(match).includes(button);
    });
  const hidden = { flip: hides('flip'), autoplay: hides('autoplay') };
  const isStoppedGame = computed(() => (onTable.value?.stoppedAt ?? null) !== null);
  const offersSkip = computed(() => !!onTable.value && isSkippable(onTable.value));
  const atTable = computed(() => onTable.value !== null);

  function actions(): Action[] {
    if (!atTable.value) return [];
    const words = t().controls;
    const move = (type: Button): Action => ({
      label: words[type],
      run: () => controller.send({ type }),
      disabled: !allowed[type].value,
    });
    const inMenu = (icon: Icon, note = ''): Action['inMenu'] => ({ group: 'game', icon, note });
    const undo: Action = { ...move('undo'), place: 'footer', leavesEnd: true };
    const link: Action = {
      label: words.copyLink,
      inMenu: inMenu('link'),
      run: () => onTable.value && copyLink(linkTo(onTable.value)),
    };
    const flipAll: Action = {
      label: words.flipAll(rules.value.players),
      place: 'footer',
      primary: true,
      run: (tap) => controller.flipAll(tap),
      disabled: playback.isWaiting.value,
    };
    const playOn: Action = {
      label: words.playOn,
      place: 'footer',
      run: () => controller.send({ type: 'play-on' }),
    };
    const auto: Action = {
      label: words.autoplay,
      place: 'footer',
      pressed: autoplay.on.value,
      disabled: isStoppedGame.value,
      run: () => autoplay.toggle(),
    };
    const skip: Action = { ...move('skip'), place: 'wide-footer', inMenu: inMenu('skip') };
    const flip = hidden.flip.value ? placeholderFor(flipAll) : flipAll;
    const playing: Action[] = [
      { ...move('redo'), place: 'wide-footer', inMenu: inMenu('redo') },
      isStoppedGame.value && !playback.ending.value ? playOn : flip,
      ...(hidden.autoplay.value ? [] : [auto]),
      ...(offersSkip.value ? [skip] : []),
      {
        label: words.newGame,
        place: 'wide-footer',
        inMenu: inMenu('cards'),
        run: () => commands.newGame(),
      },
    ];
    // The end has buttons of its own.
    if (playback.ending.value) return [undo, ...playing.map(placeholderFor), link];
    return [
      undo,
      ...playing,
      link,
      {
        ...move('stop'),
        inMenu: inMenu('stop', allowed.stop.value || isStoppedGame.value ? '' : words.stopLater),
      },
    ];
  }

  function mute(): Content {
    const { sound } = settings.value;
    return toggle(icon(sound ? 'sound' : 'muted'), {
      label: t().controls.sound,
      checked: sound,
      change: (sound) => update(settings, { sound }),
    });
  }

  function pace(): Content {
    const words = t().controls;
    const { speed } = settings.value;
    if (!autoplay.on.value) return '';
    if (onTable.value && autoplay.isPaused(onTable.value))
      return html`<p class="pace">${words.waiting}</p>`;
    const next = SPEEDS[SPEEDS.indexOf(speed) + 1] ?? SPEEDS[0];
    return html`<button class="pace" @click=${() => update(settings, { speed: next })}>
      ${words.speed} <b>${words.speeds[speed]}</b>
    </button>`;
  }

  return { actions, mute, pace };
}

function placeholderFor(action: Action): Action {
  return { ...action, inMenu: undefined, isPlaceholder: true };
}
