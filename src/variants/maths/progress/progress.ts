import { computed, effect, signal } from '@preact/signals-core';
import { html } from 'lit-html';
import type { Navigation } from '../../../controller/navigation.ts';
import { t } from '../messages/index.ts';
import type { Device } from '../../../platform/device.ts';
import type { Store } from '../../../storage/store.ts';
import type { Feature, Sheet } from '../../../view/shell/feature.ts';
import { confirm } from '../../../view/shell/sheets.ts';
import { button } from '../../../view/widgets/fields.ts';
import { printButton } from '../../../view/widgets/icons.ts';
import { note, problem } from '../../../view/widgets/words.ts';
import { childPage } from './child-page.ts';
import { childrenIn } from './children.ts';
import { writeAnswersCsv } from './csv.ts';
import './progress.css';

export interface ProgressParts {
  readonly navigation: Navigation<Sheet>;
  readonly store: Store;
  readonly device: Pick<Device, 'download' | 'locale' | 'print'>;
}

/** The children's first answers: one child at a time, or all of them as a file. */
export function progress({ navigation, store, device }: ProgressParts): Feature {
  const children = computed(() => childrenIn(store.answers.all.value, t().language));
  const failure = signal('');
  effect(() => {
    if (!store.sync.trouble.value) failure.value = '';
  });

  const showAll = (): void => void (navigation.cover.value = everyone);
  const download = (): void =>
    device.download('war-answers.csv', writeAnswersCsv(children.value, device.locale), 'text/csv');

  async function forget(name: string): Promise<void> {
    showAll();
    if (!(await store.forget(name)))
      failure.value = t().progress.notForgotten(store.sync.trouble.value ?? 'blocked');
  }

  const sheetOf = (name: string): Sheet => ({
    title: () => name,
    tools: () => printButton(device.print),
    view() {
      const words = t().progress;
      const ask = (): void =>
        confirm(navigation, {
          title: words.forgetChild(name),
          text: words.forgetWhy,
          yes: words.forget,
          run: () => void forget(name),
        });
      return html`<div class="buttons progress-buttons">
          ${button(words.back, showAll)} ${button(words.forget, ask)}
        </div>
        ${childPage({ name, work: store.answers.of(name) })}`;
    },
  });

  const everyone: Sheet = {
    title: () => t().progress.title,
    view() {
      const words = t().progress;
      const names = children.value.map(({ name }) => {
        const open = (): void => void (navigation.cover.value = sheetOf(name));
        return html`<li><button dir="auto" @click=${open}>${name}</button></li>`;
      });
      return html`${problem(failure.value)}
        ${
          names.length > 0
            ? html`<ul class="children" aria-label=${words.children}>
                ${names}
              </ul>`
            : html`<p>${words.none}</p>`
        }
        ${note(words.about)}
        <div class="buttons progress-buttons">${button(words.download, download)}</div>`;
    },
  };

  const inMenu = { group: 'teach', icon: 'grid' } as const;
  return { actions: () => [{ label: everyone.title(), inMenu, run: showAll }] };
}
