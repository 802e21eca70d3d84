import { computed, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Navigation } from '../../controller/navigation.ts';
import type { Match } from '../../controller/play/match.ts';
import { dealInWords, linkTo } from '../../controller/setup/link.ts';
import { t } from '../../messages/messages.ts';
import { icon } from '../widgets/icons.ts';
import { afterDraw, watch } from '../widgets/watch.ts';
import type { Content } from '../widgets/words.ts';
import { actionButton, isOnScreen } from './actions.ts';
import type { Action, Feature, Sheet } from './feature.ts';
import { menu } from './menu.ts';
import './page.css';
import './print.css';
import { dialog, sheet } from './sheets.ts';

export interface PageParts {
  readonly navigation: Navigation<Sheet>;
  readonly onTable: ReadonlySignal<Match | null>;
  readonly isWide: ReadonlySignal<boolean>;
  readonly features: readonly Feature[];
  readonly slots: {
    readonly start: () => Content;
    readonly table: () => Content;
    readonly end: () => Content;
    /** The header, at the table. */
    readonly score: readonly (() => Content)[];
    readonly notices: (onTop: boolean) => Content;
  };
}

/** The frame round everything. Each `watch` in it is a region that is drawn by itself. */
export function page({ navigation, onTable, isWide, features, slots }: PageParts): TemplateResult {
  const settings: Sheet = {
    title: () => t().menu.settings,
    view: () => html`<div class="stack">${features.map((feature) => feature.settings?.())}</div>`,
  };
  const actions = computed(() => features.flatMap((feature) => feature.actions?.() ?? []));
  const closeDialog = (): void => void (navigation.dialog.value = null);
  const buttons = (...places: Action['place'][]): unknown =>
    watch(() =>
      actions.value
        .filter((action) => places.includes(action.place) && isOnScreen(action, isWide.value))
        .map(actionButton),
    );

  const menuSheet: Sheet = {
    title: () => t().menu.title,
    kind: 'menu',
    tools: () =>
      html`<button class="plain" @click=${() => (navigation.dialog.value = settings)}>
        ${icon('sliders')} ${settings.title()}
      </button>`,
    view: () =>
      menu({
        actions: actions.value.filter((action) => !isOnScreen(action, isWide.value)),

        deal: onTable.value
          ? dealInWords(linkTo(onTable.value), onTable.value.origin === 'played-on')
          : '',
        close: closeDialog,
      }),
  };

  function game(): TemplateResult {
    const [atTable, panel] = [navigation.atTable.value, navigation.panel.value];
    const menuInFooter = atTable && !isWide.value;
    const menuButton = html`<button
      aria-haspopup="dialog"
      @click=${() => (navigation.dialog.value = menuSheet)}
    >
      ${t().menu.title}
    </button>`;
    return html`<div
      class="page ${atTable ? 'on-table' : 'on-start'} ${isWide.value ? 'wide' : 'narrow'} ${panel ? 'with-panel' : ''}"
    >
      <header>
        <h1>${t().war}</h1>
        <div class="scoreboard">${atTable ? slots.score.map((part) => watch(part)) : nothing}</div>
        <div class="buttons">${buttons('wide-header')} ${menuInFooter ? nothing : menuButton}</div>
      </header>
      <main>
        <div class="felt">
          ${atTable ? html`${slots.table()}${watch(slots.end)}` : watch(slots.start)}
        </div>
        ${panel ? html`<section class="panel paper ${panel.kind ?? ''}" aria-label=${panel.title()}>${sheet(panel, () => (navigation.panel.value = null))}</section>` : nothing}
      </main>
      ${atTable ? html`<footer>${buttons('footer', 'wide-footer')} ${menuInFooter ? menuButton : nothing}</footer>` : nothing}
    </div>`;
  }

  /** So that closing a player's page goes back to their row. */
  const scrolled = new WeakMap<Sheet, number>();

  function screen(): TemplateResult {
    const cover = navigation.cover.value;
    return cover
      ? html`<main
          class="cover ${cover.kind ?? ''}"
          ${afterDraw(cover, (box) => (box.scrollTop = scrolled.get(cover) ?? 0))}
          @scroll=${({ target }: Event) => scrolled.set(cover, (target as Element).scrollTop)}
        >
          ${sheet(cover, () => navigation.closeCover())}
        </main>`
      : game();
  }

  // An open dialog hides the page from eye and ear, so it has the notices.
  const inDialog = html`${watch(() => slots.notices(true))}`;
  const inPage = (): TemplateResult =>
    html`<aside class="notices" aria-label=${t().sheets.messages}>
      ${slots.notices(!navigation.dialog.value)}
    </aside>`;

  return html`<div class="room">
    ${watch(inPage)} ${watch(screen)}
    ${watch(() => dialog(navigation.dialog.value, closeDialog, inDialog))}
  </div>`;
}
