import { computed } from '@preact/signals-core';
import type { Navigation } from '../../controller/navigation.ts';
import type { Match } from '../../controller/play/match.ts';
import { canMove } from '../../controller/play/moves.ts';
import { isOut } from '../../controller/playback/scene.ts';
import type { Session } from '../../controller/session.ts';
import { update } from '../../controller/settings.ts';
import { t } from '../../messages/messages.ts';
import type { Device } from '../../platform/device.ts';
import { mapSeats } from '../../rules/seats.ts';
import type { Odds } from '../../simulation/odds.ts';
import type { Threads } from '../../simulation/simulate.ts';
import { roundedShares } from '../../simulation/statistics.ts';
import type { Action, Feature, Sheet } from '../../view/shell/feature.ts';
import { cardsLead, named, type Lead } from '../../view/table/lead.ts';
import { Forecaster } from './forecaster.ts';

export interface OddsParts extends Pick<Session, 'settings' | 'playback'> {
  readonly device: Pick<Device, 'schedule'>;
  readonly threads: Threads;
  readonly navigation: Navigation<Sheet>;
}

/** Switches the lead bar from cards held to the chance of winning. */
export function odds({
  settings,
  playback,
  navigation,
  device,
  threads,
}: OddsParts): Feature & { lead: (match: Match) => Lead } {
  const forecaster = new Forecaster(threads.start, device.schedule);
  // Where the players have more to do than flip, the odds would distract or be wrong.
  const isOffered = computed(() => {
    const match = playback.match.value;
    return !!match && canMove(match, 'skip');
  });
  function toggle(): void {
    update(settings, { odds: !settings.value.odds });
    forecaster.retry();
  }

  function lead(match: Match): Lead {
    if (!settings.value.odds || !isOffered.value) return cardsLead(match);
    if (forecaster.failure.value !== null) return { ...cardsLead(match), caption: t().odds.failed };
    return oddsLead(match, forecaster.oddsAfter(match.game, match.cursor.turn));
  }

  function actions(): Action[] {
    if (!isOffered.value || !navigation.atTable.value) return [];
    const failure = forecaster.failure.value;
    const note = failure === null ? t().odds.how : t().odds.failedWhy(failure);
    const inMenu = { group: 'game', icon: 'scales', note } as const;
    return [{ label: t().odds.title, inMenu, pressed: settings.value.odds, run: toggle }];
  }

  return { lead, actions };
}

function oddsLead(match: Match, known: Odds | undefined): Lead {
  const words = t().odds;
  const caption = known?.rough ? words.rough : words.chance;
  if (!known) return { shares: [], labels: [], caption, text: words.working(caption) };

  const { game, cursor } = match;
  const rest = known.chances.reduce((left, chance) => left - chance, 1);
  const shares = roundedShares([...known.chances, Math.max(rest, 0)], 100);
  const nobodys = shares.pop() ?? 0;
  const labels = mapSeats(shares, (share, seat) =>
    isOut(game.positionAfter(cursor.turn), seat, game.rules) ? '' : chanceInWords(share),
  );
  const text = words.chances(
    caption,
    named(
      match,
      labels.map((label) => label || t().percent(0)),
    ),
  );
  if (nobodys === 0) return { shares, labels, caption, text };
  const nobody = words.nobody(chanceInWords(nobodys));
  return {
    shares: [...shares, nobodys],
    labels: [...labels, nobody],
    caption,
    text: `${text}, ${nobody}`,
  };
}

/** Play-outs cannot prove that anything is certain. */
function chanceInWords(share: number): string {
  const { percent } = t();
  if (share === 0) return `<${percent(0.01)}`;
  return share === 100 ? `>${percent(0.99)}` : percent(share / 100);
}
