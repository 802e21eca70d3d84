import { lazy } from '../../platform/lazy.ts';
import { dialogAction } from '../../view/shell/actions.ts';
import type { Feature, Sheet } from '../../view/shell/feature.ts';
import { lazySheet } from '../../view/shell/loading.ts';
import { t } from './messages/index.ts';
import type { TransferParts } from './transfer-sheet.ts';

const part = lazy(() => import('./transfer-sheet.ts'));

/** Offers export and import, and takes the files that are chosen on other screens. */
export function transfer(parts: TransferParts): Feature & { addFiles: (files: File[]) => void } {
  const { navigation } = parts;
  const content = part.map(({ transferSheet }) => transferSheet(parts, sheet));
  const sheet: Sheet = lazySheet({ title: () => t().transfer.title }, part, content);
  return {
    actions: () => [dialogAction(navigation, sheet, { group: 'more', icon: 'file' })],
    addFiles(files) {
      navigation.dialog.value = sheet;
      void part.load().then(() => content()?.addFiles(files));
    },
  };
}
