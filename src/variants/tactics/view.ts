import { computed } from '@preact/signals-core';
import { html } from 'lit-html';
import { endingOf, isOver } from '../../controller/play/match.ts';
import { isLastFrame, type Frame } from '../../controller/playback/frames.ts';
import { areCardsMoving } from '../../controller/playback/status.ts';
import type { Tap } from '../../controller/playback/tap-filter.ts';
import type { Phrase } from '../../messages/phrase.ts';
import type { Level } from '../../messages/players.ts';
import type { Action } from '../../view/shell/feature.ts';
import type { Overlay } from '../../view/table/live-table.ts';
import type { VariantView } from '../../view/variant-view.ts';
import { select } from '../../view/widgets/fields.ts';
import type { VariantParts } from '../app-variant.ts';
import { isHeld, pickForComputers } from './computer.ts';
import { uncatchable } from './finish.ts';
import { OPEN_BEHIND, OPEN_BESIDE } from './layout.ts';
import { t } from './messages/index.ts';
import { declarerOf, isTactics, pickerOf, type TacticsMatch } from './moves.ts';
import { withOpenCards } from './open-cards.ts';
import { pressOpenCard } from './press.ts';
import { RIVALS } from './rivals.ts';
import { tacticsStatus } from './status.ts';
import { isBeginner } from './tips.ts';

export function tacticsView(parts: VariantParts): VariantView {
  const { controller, draft, timer, store, onTable } = parts;
  pickForComputers(timer);
  const pick = (place: number, tap?: Tap): void => pressOpenCard(controller, place, tap);

  function overlay(frame: Frame): Overlay {
    const match = frame.match as TacticsMatch;
    const declarer = declarerOf(match);
    const picker = pickerOf(match);
    const status = (): Phrase =>
      tacticsStatus(match, {
        isHeld: isHeld(match, controller.lastChange),
        hasTips: picker !== null && isBeginner(match.players[picker], store.results.all.peek()),
      });
    const hasEnded = endingOf(match) !== null;
    return {
      status: isOver(match) || areCardsMoving(frame) ? undefined : status(),
      // The focus rests here, since there is no Flip both.
      heading:
        hasEnded && isLastFrame(frame)
          ? ''
          : html`<h2 class="unseen" tabindex="-1" data-default-focus>${t().tactics.title}</h2>`,
      warBanner: declarer === null ? undefined : t().tactics.declares(declarer),
      changeSeat: (props) => withOpenCards(props, match, pick),
    };
  }

  /** Which move the last button in the footer makes. It keeps its place while it has none. */
  const offer = computed(() => {
    const match = onTable.value;
    if (!match || !isTactics(match)) return null;
    if (isHeld(match, controller.lastChange)) return 'play-on';
    return uncatchable(match) === null ? 'none' : 'skip';
  });

  function actions(): Action[] {
    const type = offer.value;
    if (!type) return [];
    const label = type === 'play-on' ? t().controls.playOn : t().tactics.finish;
    const run = (): void => (type === 'none' ? undefined : controller.send({ type }));
    return [{ label, place: 'footer', isPlaceholder: type === 'none', run }];
  }

  return {
    actions,
    tagline: ({ wins }) => t().tactics.tagline[wins],
    levelField: (seat) =>
      select({
        label: t().tactics.levelOf(seat),
        values: RIVALS,
        value: draft.seating.players.value[seat].level as Level,
        words: (level) => level.name(),
        change: ({ id }) => draft.seating.change(seat, { level: id }),
      }),
    help: () => ({ score: t().tactics.help, keys: t().tactics.keys }),
    tag: () => t().tactics.title,
    layout: () => ({ arrangements: [OPEN_BEHIND, OPEN_BESIDE] }),
    overlay,
    hiddenButtons: ({ cursor }) => (cursor.round > 0 ? ['autoplay'] : ['flip', 'autoplay']),
    pressDigit: (digit) => pick(digit - 1),
  };
}
