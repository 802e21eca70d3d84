import type { Session } from '../../controller/session.ts';
import { lazy } from '../../platform/lazy.ts';
import type { Action, Feature, Sheet } from '../../view/shell/feature.ts';
import { lazySheet } from '../../view/shell/loading.ts';
import type { LabParts } from './lab-sheet.ts';
import { t } from './messages/index.ts';

const part = lazy(() => import('./lab-sheet.ts'));

/** A screen that plays many games, to show what a rule does. */
export function lab(parts: LabParts & Pick<Session, 'isLesson'>): Feature {
  const { navigation, isLesson } = parts;
  const content = part.map(({ labSheet }) => labSheet(parts, sheet));
  const sheet: Sheet = lazySheet({ title: () => t().lab.title }, part, content);
  const action = (): Action => ({
    label: sheet.title(),
    place: 'wide-header',
    inMenu: { group: 'teach', icon: 'flask' },
    run() {
      content()?.openAtTop();
      navigation.leftBehind.value = null;
      navigation.cover.value = sheet;
    },
  });
  return { actions: () => (isLesson.value ? [] : [action()]) };
}
