import { seatsFor } from '../../rules/seats.ts';
import type { VariantParts } from '../app-variant.ts';
import type { AnswerClock } from './answer-clock.ts';
import { answersOf, type MathsMatch } from './questions.ts';

/** Stores each first answer of a named child as it is given. */
export function keepAnswers(
  { controller, store }: Pick<VariantParts, 'controller' | 'store'>,
  clock: Pick<AnswerClock, 'seconds'>,
): void {
  controller.listen((match: MathsMatch, { type }, before) => {
    if (type !== 'variant' || !match.practice || !before) return;
    const { seconds } = clock;
    for (const seat of seatsFor(match.players.length)) {
      const { id } = match.players[seat];
      const old = new Set(answersOf(before, seat).map(({ at }) => at));
      for (const answer of answersOf(match, seat))
        if (id && !old.has(answer.at))
          store.answers.add(match.id, seat, id, {
            ...answer,
            ...(seconds !== undefined && { seconds }),
          });
    }
  });
}
