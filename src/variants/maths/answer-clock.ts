import { computed } from '@preact/signals-core';
import type { Device } from '../../platform/device.ts';
import type { VariantParts } from '../app-variant.ts';
import { answerKey, yetToAnswer } from './questions.ts';

/** Times each question, out of sight. Nothing in the game depends on it. */
export class AnswerClock {
  /** When the question on screen came up. Null if its time would not be a fair one. */
  #startedAt: number | null = null;

  constructor(
    private readonly parts: Pick<VariantParts, 'controller' | 'playback' | 'onTable'> & {
      device: Pick<Device, 'now' | 'isVisible'>;
    },
  ) {
    const { controller, playback, onTable, device } = parts;
    const question = computed(() => {
      const match = device.isVisible.value && playback.isWaiting.value && onTable.value;
      const [seat] = match ? yetToAnswer(match) : [];
      return match && seat !== undefined ? `${match.id} ${answerKey(match.cursor, seat)}` : null;
    });
    const seen = new Set<string>();
    question.subscribe((key) => {
      // The child may have had a head start on a question that was saved, or was up before.
      const isFresh =
        key && !seen.has(key) && !['resume', 'follow'].includes(controller.lastChange);
      this.#startedAt = isFresh ? device.now() : null;
      if (key) seen.add(key);
    });
  }

  /** For when the question has been read aloud. */
  restart(): void {
    if (this.#startedAt !== null) this.#startedAt = this.parts.device.now();
  }

  /** To a tenth of a second. */
  get seconds(): number | undefined {
    return this.#startedAt === null
      ? undefined
      : Math.round((this.parts.device.now() - this.#startedAt) / 100) / 10;
  }
}
