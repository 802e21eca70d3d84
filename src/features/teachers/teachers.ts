import { lazy } from '../../platform/lazy.ts';
import type { Sheet } from '../../view/shell/feature.ts';
import { lazySheet } from '../../view/shell/loading.ts';
import type { LessonParts } from './lesson.ts';
import { t } from './messages/index.ts';

const part = lazy(() => import('./teachers-sheet.ts'));

export function forTeachers(parts: LessonParts): Sheet {
  const content = part.map(({ teachersSheet }) => teachersSheet(parts));
  return lazySheet({ title: () => t().teachers.title, kind: 'teachers' }, part, content);
}
