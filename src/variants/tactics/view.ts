import { html } from 'lit-html';
import { endingOf, isOver } from '../../controller/play/match.ts';
import { isLastFrame, type Frame } from '../../controller/playback/frames.ts';
import { areCardsMoving } from '../../controller/playback/status.ts';
import type { Tap } from '../../controller/playback/tap-filter.ts';
import type { Session } from '../../controller/session.ts';
import { chosenRules } from '../../controller/setup/presets.ts';
import type { Level } from '../../messages/players.ts';
import type { Overlay } from '../../view/table/live-table.ts';
import type { VariantView } from '../../view/variant-view.ts';
import { select } from '../../view/widgets/fields.ts';
import { pickForComputers } from './computer.ts';
import { OPEN_BEHIND, OPEN_BESIDE } from './layout.ts';
import { t } from './messages/index.ts';
import { declarerOf, type TacticsMatch } from './moves.ts';
import { withOpenCards } from './open-cards.ts';
import { pressOpenCard } from './press.ts';
import { RIVALS } from './rivals.ts';
import { tacticsStatus } from './status.ts';

export function tacticsView({
  controller,
  draft,
  timer,
}: Pick<Session, 'controller' | 'draft' | 'timer'>): VariantView {
  pickForComputers(timer);
  const pick = (place: number, tap?: Tap): void => pressOpenCard(controller, place, tap);

  function overlay(frame: Frame): Overlay {
    const match = frame.match as TacticsMatch;
    const declarer = declarerOf(match);
    const hasEnded = endingOf(match) !== null;
    return {
      status: isOver(match) || areCardsMoving(frame) ? undefined : tacticsStatus(match, frame),
      // The focus rests here, since there is no Flip both.
      heading:
        hasEnded && isLastFrame(frame)
          ? ''
          : html`<h2 class="unseen" tabindex="-1" data-default-focus>${t().tactics.title}</h2>`,
      warBanner: declarer === null ? undefined : t().tactics.declares(declarer),
      changeSeat: (props) => withOpenCards(props, match, pick),
    };
  }

  return {
    levelField: (seat) =>
      select({
        label: t().tactics.levelOf(seat),
        values: RIVALS,
        value: draft.seating.players.value[seat].level as Level,
        words: (level) => level.name(),
        change: ({ id }) => draft.seating.change(seat, { level: id }),
      }),
    help: () => ({ score: t().tactics.help, keys: t().tactics.keys }),
    tag: ({ variant, game }) =>
      chosenRules(variant, game.rules).length > 0 ? t().table.houseRules : t().tactics.title,
    layout: () => ({ arrangements: [OPEN_BEHIND, OPEN_BESIDE] }),
    overlay,
    hiddenButtons: ({ cursor }) => (cursor.round > 0 ? ['autoplay'] : ['flip', 'autoplay']),
    pressDigit: (digit) => pick(digit - 1),
  };
}
