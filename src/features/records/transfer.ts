import { signal } from '@preact/signals-core';
import { html } from 'lit-html';
import type { Navigation } from '../../controller/navigation.ts';
import type { Session } from '../../controller/session.ts';
import { explain } from '../../messages/messages.ts';
import type { Device } from '../../platform/device.ts';
import { MAX_BACKUP_BYTES, parseBackup, writeBackup, type Backup } from '../../storage/backup.ts';
import type { Store } from '../../storage/store.ts';
import type { Action, Feature, Sheet } from '../../view/shell/feature.ts';
import { fileButton } from '../../view/widgets/fields.ts';
import { problem } from '../../view/widgets/words.ts';
import { t } from './messages/index.ts';

export interface TransferParts extends Pick<
  Session,
  'controller' | 'settings' | 'commands' | 'draft'
> {
  readonly navigation: Navigation<Sheet>;
  readonly store: Store;
  readonly device: Pick<Device, 'download'>;
}

/** Export and import of everything, as one file. */
export function transfer({
  controller,
  settings,
  commands,
  draft,
  navigation,
  store,
  device,
}: TransferParts): Feature {
  const outcome = signal<{ good?: string; bad?: string }>({});

  function exportAll(): void {
    const text = writeBackup({
      match: controller.match,
      settings: settings.value,
      results: store.results.all.value,
      answers: store.answers.all.value,
      damaged: store.damaged,
    });
    device.download('war-export.json', text, 'application/json');
    outcome.value = new Blob([text]).size > MAX_BACKUP_BYTES ? { bad: t().transfer.tooLarge } : {};
  }

  function importAll(bytes: Uint8Array): void {
    const backup = parseBackup(bytes, draft.variants);
    if (!backup.ok) outcome.value = { bad: t().transfer.refused(explain(backup.problem)) };
    else if (backup.value.match)
      commands.replaceGame(t().transfer.import, () => void restore(backup.value));
    else void restore(backup.value);
  }

  async function restore(backup: Backup): Promise<void> {
    const words = t().transfer;
    const kept = !backup.match && controller.match ? ` ${words.gameStays}` : '';
    outcome.value = { good: words.working };
    navigation.dialog.value = sheet;
    const saving = store.restore(backup);
    if (backup.match) commands.backToTable();
    outcome.value = (await saving)
      ? { good: words.imported + kept }
      : { bad: words.notSaved(store.sync.trouble.value ?? 'blocked') + kept };
  }

  const sheet: Sheet = {
    title: () => t().transfer.title,
    view: () =>
      html`<p>${t().transfer.about}</p>
        ${problem(outcome.value.bad ?? '')}
        <p class="success" aria-live="polite">${outcome.value.good}</p>
        <div class="buttons">
          <button @click=${exportAll}>${t().transfer.export}</button>
          ${fileButton(t().transfer.import, MAX_BACKUP_BYTES, importAll)}
        </div>`,
  };
  const run = (): void => {
    outcome.value = {};
    navigation.dialog.value = sheet;
  };
  return {
    actions: (): Action[] => [
      { label: sheet.title(), inMenu: { group: 'more', icon: 'file' }, run },
    ],
  };
}
