import { computed } from '@preact/signals-core';
import { html } from 'lit-html';
import { alphabetically } from '../../../messages/players.ts';
import type { Feature, Sheet } from '../../../view/shell/feature.ts';
import { button } from '../../../view/widgets/fields.ts';
import { note } from '../../../view/widgets/words.ts';
import type { VariantParts } from '../../app-variant.ts';
import { t } from '../messages/index.ts';
import { childPage } from './child-page.ts';
import { writeAnswersCsv } from './csv.ts';
import './progress.css';

/** The children's first answers: one child at a time, or all of them as a file. */
export function progress({ navigation, store, device, openPlayer }: VariantParts): Feature {
  const children = computed(() =>
    [...store.answers.byPlayer.value].sort(([one], [other]) => alphabetically(one, other)),
  );
  const showAll = (): void => navigation.openCover(everyone);
  const download = (): void =>
    device.download('war-answers.csv', writeAnswersCsv(children.value, device.locale), 'text/csv');

  const everyone: Sheet = {
    title: () => t().progress.title,
    view() {
      const words = t().progress;
      const names = children.value.map(
        ([child]) =>
          html`<li>
            <button dir="auto" @click=${() => openPlayer(child)}>${child.name}</button>
          </li>`,
      );
      return html` ${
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
  return {
    playerSection: (player) =>
      store.answers.of(player.id).length > 0 ? childPage(player, store.answers.of(player.id)) : '',
    actions: () => [{ label: everyone.title(), inMenu, run: showAll }],
  };
}
