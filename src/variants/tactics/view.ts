import { computed } from '@preact/signals-core';
import { html } from 'lit-html';
import { endingOf, isOver } from '../../controller/play/match.ts';
import { isLastFrame, type Frame } from '../../controller/playback/frames.ts';
import { areCardsMoving } from '../../controller/playback/status.ts';
import type { Tap } from '../../controller/playback/tap-filter.ts';
import type { Phrase } from '../../messages/phrase.ts';
import type { Level, Player } from '../../messages/players.ts';
import type { Action } from '../../view/shell/feature.ts';
import type { Overlay } from '../../view/table/live-table.ts';
import type { VariantView } from '../../view/variant-view.ts';
import { select } from '../../view/widgets/fields.ts';
import { note, type Content } from '../../view/widgets/words.ts';
import type { VariantParts } from '../app-variant.ts';
import { isHeld, pickForComputers } from './computer.ts';
import { tacticsEnd } from './end.ts';
import { uncatchable } from './finish.ts';
import { ladderView } from './ladder.ts';
import { OPEN_BEHIND, OPEN_BESIDE } from './layout.ts';
import { t } from './messages/index.ts';
import { declarerOf, isTactics, pickerOf, type TacticsMatch } from './moves.ts';
import { withOpenCards } from './open-cards.ts';
import { pressOpenCard } from './press.ts';
import { RIVALS } from './rivals.ts';
import { CARDS_FOR_THREE_STARS, firstUnbeaten, gamesOf, ladderOf } from './stars.ts';
import { tacticsStatus } from './status.ts';
import { GAMES_WITH_TIPS } from './tips.ts';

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
        hasTips:
          picker !== null &&
          gamesOf(match.players[picker].name, store.results.all.peek()) < GAMES_WITH_TIPS,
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
    return [{ label, place: 'footer', outlined: true, isPlaceholder: type === 'none', run }];
  }

  /** The whole ladder, for somebody who has played Tactics. */
  function playerSection({ name }: Player): Content {
    const results = store.results.all.value;
    if (gamesOf(name, results) === 0) return '';
    const ladder = ladderOf(name, results);
    return html`<section class="rivals paper">
      <h3>${t().tactics.title}</h3>
      ${ladderView(ladder, firstUnbeaten(ladder))} ${note(t().stars.how(CARDS_FOR_THREE_STARS))}
    </section>`;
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
    end: (match) => tacticsEnd(match as TacticsMatch, parts),
    playerSection,
    pressDigit: (digit) => pick(digit - 1),
  };
}
