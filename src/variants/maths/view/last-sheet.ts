import { effect, signal } from '@preact/signals-core';
import type { Navigation } from '../../../controller/navigation.ts';
import type { Session } from '../../../controller/session.ts';
import type { Device } from '../../../platform/device.ts';
import type { Store } from '../../../storage/store.ts';
import type { Feature, Sheet } from '../../../view/shell/feature.ts';
import { printButton } from '../../../view/widgets/icons.ts';
import { t } from '../messages/index.ts';
import type { MathsMatch } from '../questions.ts';
import { recordSheet } from './record-sheet.ts';

export interface LastSheetParts extends Pick<Session, 'playback'> {
  readonly navigation: Navigation<Sheet>;
  readonly store: Store;
  readonly device: Pick<Device, 'print'>;
}

/** The record sheet of the last practice game to end, which outlives Rematch and New game. */
export function lastSheet({
  playback,
  navigation,
  store,
  device,
}: LastSheetParts): Feature & Pick<Device, 'print'> {
  const last = signal<MathsMatch | null>(null);
  effect(() => {
    const match: MathsMatch | null = playback.match.value;
    if (playback.ending.value && match?.practice) last.value = match;
  });
  const sheet: Sheet = {
    kind: 'last-sheet',
    title: () => t().recordSheet.name,
    tools: () => printButton(device.print),
    view: () => (last.value ? recordSheet(store.current(last.value)) : ''),
  };
  const open = (): void => void (navigation.panel.value = sheet);
  return {
    actions: () =>
      last.value
        ? [{ label: sheet.title(), inMenu: { group: 'game', icon: 'printer' }, run: open }]
        : [],
    print() {
      open();
      device.print();
    },
  };
}
