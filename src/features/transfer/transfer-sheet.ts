import { signal } from '@preact/signals-core';
import { html } from 'lit-html';
import type { Navigation } from '../../controller/navigation.ts';
import type { Session } from '../../controller/session.ts';
import { update } from '../../controller/settings.ts';
import type { Parsed } from '../../formats/input-error.ts';
import { localDate } from '../../messages/dates.ts';
import { explain } from '../../messages/messages.ts';
import type { Device } from '../../platform/device.ts';
import { writeBackup } from '../../storage/backup.ts';
import type { ExportFile } from '../../storage/current.ts';
import type { ImportReport } from '../../storage/import.ts';
import { MAX_BACKUP_BYTES, parseBackup } from '../../storage/parse-backup.ts';
import type { Store } from '../../storage/store.ts';
import type { Sheet } from '../../view/shell/feature.ts';
import type { SheetContent } from '../../view/shell/loading.ts';
import { button, bytesOf, fileButton } from '../../view/widgets/fields.ts';
import { note, problem, type Content } from '../../view/widgets/words.ts';
import { t } from './messages/index.ts';
import { namesakeQuestions } from './questions.ts';

export interface TransferParts extends Pick<Session, 'commands' | 'draft'> {
  readonly navigation: Navigation<Sheet>;
  readonly store: Store;
  readonly device: Pick<Device, 'download'>;
}

/** What the last export or import came to. */
interface Outcome {
  readonly good?: string;
  readonly bad?: readonly string[];
  /** The files that went in. */
  readonly files?: readonly ExportFile[];
  readonly leftOut?: ImportReport['leftOut'];
  /** Whether one file was chosen, whose game and settings are still on offer. */
  readonly isSingle?: boolean;
}

/** Export of everything as one file, and import of any number of those. */
export function transferSheet(
  { commands, draft, navigation, store, device }: TransferParts,
  sheet: Sheet,
): SheetContent & { addFiles: (files: File[]) => Promise<void> } {
  const outcome = signal<Outcome>({});

  async function exportAll(): Promise<void> {
    if (!store.sync.isLoaded) await store.sync.run();
    const name = `war-${localDate(Date.now())}-${store.deviceId}.json`;
    device.download(name, writeBackup(store.backup), 'application/json');
    outcome.value = store.sync.isLoaded
      ? {}
      : { bad: [t().transfer.partial(store.sync.error.value ?? 'blocked')] };
    void store.sync.run();
  }

  async function addFiles(chosen: readonly File[]): Promise<void> {
    outcome.value = { good: t().transfer.working };
    const [files, bad]: [ExportFile[], string[]] = [[], []];
    for (const file of chosen) {
      const parsed =
        file.size > MAX_BACKUP_BYTES ? TOO_LONG : parseBackup(await bytesOf(file), draft.variants);
      if (parsed.ok) files.push(parsed.value);
      else bad.push(t().transfer.refused(file.name, explain(parsed.problem)));
    }
    if (files.length === 0) outcome.value = { bad };
    else await add({ files, bad, isSingle: chosen.length === 1 });
  }

  async function add({ files = [], bad = [], isSingle }: Outcome, restore = false): Promise<void> {
    let after: Outcome = {};
    await store.edit(() => {
      const { added, leftOut } = store.import(files, restore);
      after = {
        files,
        leftOut,
        isSingle,
        good: t().transfer.imported(added.players, added.results, added.answers),
      };
    });
    outcome.value = { ...after, bad };
  }

  function adopt(file: ExportFile): void {
    const run = (): void => {
      navigation.dialog.value = sheet;
      update(outcome, { isSingle: false, good: t().transfer.adopted });
      void store.edit(() => {
        store.adopt(file);
        commands.backToTable();
      });
    };
    if (file.game) commands.replaceGame(t().transfer.adopt, run);
    else run();
  }

  function view(): Content {
    const words = t().transfer;
    const { good, bad = [], files: [file] = [], leftOut, isSingle } = outcome.value;
    const restore = (): void => void add(outcome.value, true);
    return html`${good ? '' : html`<p>${words.about}</p>`} ${problem(bad.join(' '))}
      <p class="success" aria-live="polite">${good}</p>
      ${leftOut && leftOut.players + leftOut.results > 0 ? [note(words.leftOut(leftOut.players, leftOut.results)), button(words.restore, restore)] : ''}
      ${isSingle && file ? button(words.adopt, () => adopt(file)) : ''}
      <div class="buttons">
        ${button(words.export, () => void exportAll())}
        ${fileButton(words.import, (files) => void addFiles(files), true)}
      </div>
      ${namesakeQuestions(store)}`;
  }

  // The files may be large, and may name somebody who is about to be forgotten.
  navigation.dialog.subscribe(
    (open) => open ?? queueMicrotask(() => navigation.dialog.peek() ?? (outcome.value = {})),
  );
  return { view, addFiles };
}

const TOO_LONG: Parsed<ExportFile> = { ok: false, problem: { code: 'export-too-long' } };
