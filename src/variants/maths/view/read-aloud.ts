import { computed, effect } from '@preact/signals-core';
import { noneAreUp } from '../../../controller/play/cursor.ts';
import { statusOf } from '../../../controller/playback/status.ts';
import type { Session } from '../../../controller/session.ts';
import { update } from '../../../controller/settings.ts';
import { plainText } from '../../../messages/phrase.ts';
import { namesOf, type Participant } from '../../../messages/players.ts';
import type { Device } from '../../../platform/device.ts';
import type { BySeat } from '../../../rules/seats.ts';
import type { Feature } from '../../../view/shell/feature.ts';
import type { Overlay } from '../../../view/table/live-table.ts';
import { tick } from '../../../view/widgets/fields.ts';
import { t } from '../messages/index.ts';
import type { MathsMatch } from '../questions.ts';

export interface ReadAloudParts extends Pick<Session, 'settings' | 'playback' | 'onTable'> {
  readonly device: Pick<Device, 'voice'>;
}

/** Speaks each question and verdict, for a child who cannot read yet. */
export function readAloud(
  { settings, playback, onTable, device }: ReadAloudParts,
  question: (match: MathsMatch) => Overlay | undefined,
  onRead: () => void,
): Feature {
  const voice = computed(() => (settings.value.readAloud ? device.voice.value : null));
  const sentence = computed(() => {
    const [match, frame] = [onTable.value, playback.frame.value];
    if (!match || !frame) return '';
    const asked = playback.isWaiting.value ? question(match)?.status : undefined;
    const isVerdict = !['jump', 'deal'].includes(frame.kind) && noneAreUp(match.cursor);
    const banner =
      isVerdict && match.cursor.round > 0 ? `${t().table.warBanner(match.cursor.round)} ` : '';
    return (
      banner + plainText(asked ?? (isVerdict ? statusOf(frame) : []), spokenNames(match.players))
    );
  });
  effect(() => {
    const say = voice.value;
    // Some browsers also report the end of speech that was cut short.
    let isCurrent = true;
    say?.(t().practice.aloud(sentence.value), () => isCurrent && onRead());
    return () => {
      isCurrent = false;
      say?.('');
    };
  });

  return {
    settings: () =>
      device.voice.value
        ? tick({
            label: t().practice.readAloud,
            note: t().practice.readAloudNote,
            checked: settings.value.readAloud,
            change: (readAloud) => update(settings, { readAloud }),
          })
        : '',
  };
}

/** Android calls every voice local, even one that sends its words away. So a child goes by their animal or seat. */
function spokenNames(players: readonly Participant[]): BySeat<string> {
  return namesOf(
    players.map((each) => ({ ...each, name: each.animal ? t().start.animals[each.animal] : null })),
  );
}
