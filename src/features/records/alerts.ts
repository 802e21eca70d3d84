import type { Match } from '../../controller/play/match.ts';
import type { Commands } from '../../controller/setup/commands.ts';
import type { Store } from '../../storage/store.ts';
import type { Alert } from '../../view/shell/notices.ts';
import { t } from './messages/index.ts';

export interface AlertParts {
  readonly store: Store;
  readonly commands: Commands;
  readonly reload: () => void;
}

/** What is wrong with storage, and what may be done about it. */
export function storageAlerts({ store, commands, reload }: AlertParts): Alert[] {
  const words = t().storage;
  const damaged = store.validator.damagedParts.value;
  const error = store.sync.error.value;
  const dropped = store.dropped.value;
  const takeBack = (match: Match): void =>
    commands.replaceGame(words.takeBack, () => {
      void store.resume(match);
      commands.backToTable();
    });

  const alerts: Alert[] = [];
  if (damaged.length > 0) alerts.push({ text: words.damage(damaged) });
  if (error) {
    const action = error === 'lost' ? { label: words.reload, run: reload } : undefined;
    alerts.push({
      text: (store.hasUnsavedEdit.value ? t().records.notSaved : words.error)(error),
      action,
    });
  }
  if (dropped) {
    const action = { label: words.takeBack, run: () => takeBack(dropped) };
    alerts.push({ text: words.replaced, action });
  }
  return alerts;
}
