import type { Session } from '../controller/session.ts';
import type { Way } from '../controller/setup/ways.ts';
import type { VariantView } from '../view/variant-view.ts';
import { mathsView, type MathsParts } from './maths/view/maths-view.ts';
import { tacticsView } from './tactics/view.ts';

export function variantViews(parts: MathsParts & Session): Record<Way, VariantView> {
  const maths = mathsView(parts);
  return { classic: {}, quick: {}, tactics: tacticsView(parts), whoWins: maths, maths };
}
