import { lazy } from '../../../platform/lazy.ts';
import type { Feature } from '../../../view/shell/feature.ts';
import { lazySheet, placeholder } from '../../../view/shell/loading.ts';
import type { VariantParts } from '../../app-variant.ts';
import { t } from '../messages/index.ts';

const part = lazy(() => import('./progress-sheet.ts'));

/** Offers Progress, and adds a child's facts to their page. */
export function progress(parts: VariantParts): Feature {
  const { navigation, store } = parts;
  const content = part.map(({ progressSheet }) => progressSheet(parts));
  const sheet = lazySheet({ title: () => t().progress.title, kind: 'progress' }, part, content);
  const run = (): void => navigation.openCover(sheet);
  return {
    actions: () => [{ label: sheet.title(), inMenu: { group: 'teach', icon: 'grid' }, run }],
    playerSection(player) {
      const games = store.sync.isReading.value ? [] : store.answers.of(player.id);
      if (games.length === 0) return '';
      return part.value?.factsSection([player, games], parts) ?? placeholder(part);
    },
  };
}
