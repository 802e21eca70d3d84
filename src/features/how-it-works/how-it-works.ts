import type { Navigation } from '../../controller/navigation.ts';
import type { Session } from '../../controller/session.ts';
import { lazy } from '../../platform/lazy.ts';
import { panelAction } from '../../view/shell/actions.ts';
import type { Feature, Sheet } from '../../view/shell/feature.ts';
import { lazySheet } from '../../view/shell/loading.ts';
import { canFollow } from './algorithm.ts';
import { t } from './messages/index.ts';
import type { AlgorithmPanel, AlgorithmParts } from './panel.ts';

const part = lazy(() => import('./panel.ts'));

export interface HowItWorksParts extends AlgorithmParts, Pick<Session, 'isLesson'> {
  readonly navigation: Navigation<Sheet>;
}

/** Offers the panel that follows the game through its algorithm. */
export function howItWorks(parts: HowItWorksParts): Feature & Pick<AlgorithmPanel, 'overlay'> {
  const { navigation, rules, isLesson } = parts;
  const panel = part.map(({ algorithmPanel }) => algorithmPanel(parts));
  const frame = { title: () => t().algorithm.title, kind: 'algorithm-panel' };
  const sheet = lazySheet(frame, part, panel);
  return {
    actions: () =>
      isLesson.value && !canFollow(rules.value)
        ? []
        : [panelAction(navigation, sheet, { group: 'teach', icon: 'chart' })],
    overlay: (frame) => (navigation.panel.value === sheet ? panel()?.overlay(frame) : undefined),
  };
}
