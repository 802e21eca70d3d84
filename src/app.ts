// Joins the controller, the views and the features. main.ts gives it a real browser, and specs a fake.
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { render } from 'lit-html';
import { Navigation } from './controller/navigation.ts';
import { newSession, type Session, type SessionParts } from './controller/session.ts';
import { historyPanel } from './features/history/history.ts';
import { howItWorks } from './features/how-it-works/how-it-works.ts';
import { install } from './features/install/install.ts';
import { lab } from './features/lab/lab.ts';
import { odds } from './features/odds/odds.ts';
import { storageAlerts } from './features/records/alerts.ts';
import { records, type RecordsFeature } from './features/records/records.ts';
import { openLessonSheet } from './features/teachers/open-lesson.ts';
import { forTeachers } from './features/teachers/teachers.ts';
import { transfer } from './features/transfer/transfer.ts';
import type { Player } from './messages/players.ts';
import type { Device } from './platform/device.ts';
import type { Lazy } from './platform/lazy.ts';
import type { Threads } from './simulation/simulate.ts';
import type { Store } from './storage/store.ts';
import type { AppVariant } from './variants/app-variant.ts';
import { mathsView } from './variants/maths/view/maths-view.ts';
import { recordSheet } from './variants/maths/view/record-sheet.ts';
import { controls } from './view/shell/controls.ts';
import { ignoreDoubleClicks } from './view/shell/double-clicks.ts';
import type { Feature, Sheet } from './view/shell/feature.ts';
import { focusDefault, keepFocus } from './view/shell/focus.ts';
import { help } from './view/shell/help.ts';
import { listenForKeys } from './view/shell/keys.ts';
import { loadingAlerts } from './view/shell/loading.ts';
import { Notices } from './view/shell/notices.ts';
import { page } from './view/shell/page.ts';
import { settingsFields } from './view/shell/settings-fields.ts';
import { sharing } from './view/shell/sharing.ts';
import { confirmLeaving } from './view/shell/sheets.ts';
import { rulesSheet } from './view/start/rules-sheet.ts';
import { startForm } from './view/start/start.ts';
import { endScreen } from './view/table/end.ts';
import { liveLead } from './view/table/lead.ts';
import { liveTable, tableState, whenEnded } from './view/table/live-table.ts';
import type { ViewOf } from './view/variant-view.ts';
import { courtFigures } from './view/widgets/courts.ts';
import type { Content } from './view/widgets/words.ts';

export interface AppParts extends Pick<SessionParts, 'controller' | 'settings' | 'randomSeed'> {
  readonly variants: readonly AppVariant[];
  readonly store: Store;
  readonly device: Device;
  readonly threads: Threads;
  /** The messages in the player's language. */
  readonly translation: ReadonlySignal<Lazy<unknown>>;
}

export interface App extends Session {
  /** Draws the page in `root`, and takes presses and keys from `events`. */
  readonly show: (root: HTMLElement, events: GlobalEventHandlers) => void;
}

export function newApp({
  controller,
  settings,
  randomSeed,
  variants,
  store,
  device,
  threads,
  translation,
}: AppParts): App {
  const navigation = new Navigation<Sheet>();
  const session = newSession({
    controller,
    settings,
    randomSeed,
    navigation,
    variants,
    playerNamed: (name) => store.players.directory.value.named(name),
    schedule: device.schedule,
    isVisible: device.isVisible,
    prefersReducedMotion: device.prefersReducedMotion,
    forgetLink: () => device.address.forgetLink(),
    confirmLeaving: (yes, run) => confirmLeaving(navigation, yes, run),
  });
  const notices = new Notices(
    () => [
      ...storageAlerts({ store, commands: session.commands, reload: device.reload }),
      ...loadingAlerts([courtFigures, translation.value]),
    ],
    device.schedule,
  );
  const { draft, commands, playback, onTable } = session;
  const { copy, copyLink } = sharing({ navigation, notices, device });
  const copyNextLink = (): void =>
    draft.hasProblem ? void (navigation.dialog.value = teachers) : copyLink(draft.nextGame.value);
  const viewOf: ViewOf = (variant: AppVariant) => views.get(variant.view) ?? {};
  // Each feature and view declares which of these it needs.
  const parts = {
    ...session,
    navigation,
    store,
    device,
    threads,
    randomSeed,
    variants,
    viewOf,
    copy,
    copyLink,
    copyNextLink,
    openPlayer: (player: Player) => results.openPlayer(player),
    addFiles: (files: File[]) => exchange.addFiles(files),
    playerSections: (player: Player): Content =>
      features.map((feature) => feature.playerSection?.(player) ?? ''),
  };

  const views = new Map(
    [...new Set(variants.map(({ view }) => view))].map((view) => [view, view?.(parts) ?? {}]),
  );
  const buttons = controls(parts);
  const chances = odds(parts);
  const algorithm = howItWorks(parts);
  const results: RecordsFeature = records(parts);
  const exchange = transfer({ ...session, navigation, store, device });
  const features: Feature[] = [
    { settings: () => settingsFields(settings) },
    buttons,
    historyPanel({ ...parts, forPaper: recordSheet }),
    ...views.values(),
    chances,
    help(parts),
    results,
    exchange,
    install(parts),
    algorithm,
    lab(parts),
  ];

  const houseRules = rulesSheet(draft, navigation);
  const teachers = forTeachers({
    ...parts,
    maths: views.get(mathsView)?.options as Sheet,
    copyLink: copyNextLink,
  });
  const openLesson = device.isInstalled ? openLessonSheet(parts) : undefined;
  const games = computed(() =>
    [...store.results.all.value, controller.match ?? { players: [] }].map(({ players }) => players),
  );
  const start = (): Content =>
    startForm({
      ...parts,
      houseRules,
      teachers,
      openLesson,
      inHand: controller.match,
      everyone: store.players.directory.value.people,
      games: games.value,
    });

  const state = tableState({
    playback,
    overlay: (frame) => ({
      ...algorithm.overlay(frame),
      ...viewOf(frame.match.variant).overlay?.(frame),
    }),
  });
  const slots = {
    start,
    table: liveTable({
      ...parts,
      state,
      layoutOf: (variant, rules) => viewOf(variant).layout?.(rules),
    }),
    end: whenEnded(state, (match, ending) =>
      endScreen({
        match,
        ending,
        commands,
        ...results.standing(match),
        ...viewOf(match.variant).end?.(match),
      }),
    ),
    score: [
      buttons.mute,
      liveLead(state, chances.lead, (match) => viewOf(match.variant).tag?.(match)),
      buttons.pace,
    ],
    notices: (onTop: boolean) => notices.view(onTop),
  };

  function show(root: HTMLElement, events: GlobalEventHandlers): void {
    device.address.follow(commands);
    render(page({ navigation, onTable, isWide: device.isWide, features, slots }), root);
    keepFocus(root, navigation, session, device.isWide);
    ignoreDoubleClicks(events, () => controller.tapFilter.isEndNew.value);
    const playersInReach = (): number =>
      navigation.dialog.value ? 0 : (onTable.value?.players.length ?? 0);
    listenForKeys(events, {
      letters: () => device.keys.value.slice(0, playersInReach()),
      press: (seat) => controller.press(seat),
      flipAll: () => controller.flipAll(),
      digitAction: () => (onTable.value ? viewOf(onTable.value.variant).pressDigit : undefined),
      // A dialog closes itself.
      escape: () => navigation.dialog.value ?? navigation.closeSheet(),
      focusDefault: () => focusDefault(root),
    });
  }

  return { ...session, show };
}
