import { computed, type ReadonlySignal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import type { Navigation } from '../../controller/navigation.ts';
import { endingOf, type Match } from '../../controller/play/match.ts';
import type { Variant } from '../../controller/variant.ts';
import { resultOfKey } from '../../formats/seat-keys.ts';
import { alphabetically, type Player } from '../../messages/players.ts';
import type { Store } from '../../storage/store.ts';
import { dialogAction } from '../../view/shell/actions.ts';
import type { Feature, Sheet } from '../../view/shell/feature.ts';
import { confirm } from '../../view/shell/sheets.ts';
import type { Standing } from '../../view/table/end.ts';
import { animalOf, playerLabel } from '../../view/widgets/animal.ts';
import { shortened } from '../../view/widgets/fit.ts';
import { figures, note, tally, type Content } from '../../view/widgets/words.ts';
import { t } from './messages/index.ts';
import { playerPages } from './player-page.ts';
import './records.css';
import { recordNames, Records, type PlayerRecord, type Rivalry } from './standings.ts';

export interface RecordsParts {
  readonly navigation: Navigation<Sheet>;
  readonly store: Store;
  readonly variants: readonly Variant[];
  /** What the variants add to a player's page. */
  readonly playerSections: (player: Player) => Content;
}

export interface RecordsFeature extends Feature {
  readonly standing: (match: Match) => Standing;
  readonly openPlayer: (player: Player) => void;
}

/** Every player, the wins within each group of them, and the shortest and longest game. */
export function records({
  navigation,
  store,
  variants,
  playerSections,
}: RecordsParts): RecordsFeature {
  // Where computers have levels there is skill, which is counted apart from luck.
  const skilled = variants.find(({ levels }) => levels);
  const recordsOf = (isSkill: boolean): ReadonlySignal<Records> =>
    computed(
      () =>
        new Records(
          store.results.all.value.filter(({ way }) => (way === skilled?.name) === isSkill),
        ),
    );
  const [luck, skill] = [recordsOf(false), recordsOf(true)];

  function clear(): void {
    navigation.dialog.value = sheet;
    void store.edit(() => store.results.clear());
  }

  const openPlayer = playerPages({
    navigation,
    store,
    playerSections,
    records: [luck, skill],
  });

  function everyone(): Content {
    const people = store.players.directory.value.people.toSorted(alphabetically);
    const entry = (player: Player): TemplateResult =>
      html`<li><button @click=${() => openPlayer(player)}>${playerLabel(player)}</button></li>`;
    return people.length > 0
      ? html`<ul class="everyone" aria-label=${t().records.players}>
          ${people.map(entry)}
        </ul>`
      : '';
  }

  /** A group has its own biggest war, since an old result does not say who won that. */
  function group({ players, games, biggestWar }: Rivalry, all: Records): TemplateResult {
    const { records: words, cards } = t();
    return html`<div class="record">
      ${note(words.winsIn(games))}
      ${tally(recordNames(players), all.winsOf(players), words.wins, players.map(animalOf))}
      ${[...new Set(players.map(({ level }) => level?.habit() ?? ''))].map(note)}
      ${biggestWar > 0 ? figures([[words.biggestWar, cards(biggestWar)]]) : ''}
    </div>`;
  }

  function bests(record: PlayerRecord): TemplateResult {
    const { records: words, number, cards } = t();
    const { run, war } = record.best;
    return html`<div class="record">
      <h4>${animalOf(record)} <bdi>${shortened(record.name)}</bdi></h4>
      ${run > 0 ? figures([[words.bestRun, number(run)]]) : ''}
      ${war > 0 ? figures([[words.biggestWar, cards(war)]]) : ''}
    </div>`;
  }

  function standings(all: Records, heading: string): Content {
    const rivalries = [...all.rivalries.values()].sort((one, other) => other.games - one.games);
    // A named player's bests are on their page.
    const holders = [...all.byPlayer.values()].filter(
      ({ id, best }) => !id && best.run + best.war > 0,
    );
    return [
      rivalries.map((rivalry) => group(rivalry, all)),
      holders.length > 0 ? [html`<h3>${heading}</h3>`, holders.map(bests)] : '',
    ];
  }

  const sheet: Sheet = {
    title: () => t().records.title,
    view() {
      const { records: words, turns } = t();
      const { lengths } = luck.value;
      const title = skilled?.tile.title() ?? '';
      if (store.results.all.value.length === 0) return [everyone(), html`<p>${words.none}</p>`];
      const ask = (): void =>
        confirm(navigation, {
          title: words.clearAll,
          text: words.clearWhy,
          yes: words.clear,
          run: clear,
        });
      return [
        everyone(),
        standings(luck.value, words.personalBests),
        skill.value.rivalries.size > 0 ? html`<h3>${title}</h3>` : '',
        standings(skill.value, `${title} · ${words.personalBests}`),
        note(words.note),
        lengths
          ? html`<h3>${words.forClassic}</h3>
              <div class="record">
                ${figures([[words.shortest, turns(lengths.shortest)]])}
                ${figures([[words.longest, turns(lengths.longest)]])}
              </div>
              ${note(words.classicNote)}`
          : '',
        html`<button @click=${ask}>${words.clear}</button>`,
      ];
    },
  };

  function standing(match: Match): Standing {
    const { id, variant, cursor, origin, players } = match;
    const all = variant.name === skilled?.name ? skill : luck;
    const counted = store.results.all.value.findLast((result) => result.id === id);
    const isThisEnd =
      counted?.turns === cursor.turn && resultOfKey(counted.result) === endingOf(match)?.result;
    const other = counted && !isThisEnd ? resultOfKey(counted.result) : null;
    const unwon = other === 'draw' ? t().records.countedAsDraw : [];
    return {
      wins: origin === 'piles' ? [] : all.value.winsOf(players),
      countedBefore: typeof other === 'number' ? t().records.countedFor(other) : unwon,
      beaten: all.value.beaten.flatMap((each) => (isThisEnd && each.id === id ? [each.words] : [])),
    };
  }
  const inMenu = { group: 'more', icon: 'cup' } as const;
  return { actions: () => [dialogAction(navigation, sheet, inMenu)], standing, openPlayer };
}
