// Joins the controller, the views and the features. main.ts gives it a real browser, and specs a fake.
import { render } from 'lit-html';
import { Navigation } from './controller/navigation.ts';
import type { Match } from './controller/play/match.ts';
import { newSession, type Session, type SessionParts } from './controller/session.ts';
import { unseated } from './controller/setup/regulars.ts';
import { historyPanel } from './features/history/history.ts';
import { howItWorks } from './features/how-it-works/how-it-works.ts';
import { install } from './features/install/install.ts';
import { lab } from './features/lab/lab.ts';
import { odds } from './features/odds/odds.ts';
import { storageAlerts } from './features/records/alerts.ts';
import { records } from './features/records/records.ts';
import { transfer } from './features/records/transfer.ts';
import { teachersSheet } from './features/teachers/teachers.ts';
import type { Device } from './platform/device.ts';
import type { Threads } from './simulation/simulate.ts';
import type { Store } from './storage/store.ts';
import { mathsSheet } from './variants/maths/options.ts';
import { progress } from './variants/maths/progress/progress.ts';
import { lastSheet } from './variants/maths/view/last-sheet.ts';
import { ownAnswers } from './variants/maths/view/own-answers.ts';
import { readAloud } from './variants/maths/view/read-aloud.ts';
import { recordSheet } from './variants/maths/view/record-sheet.ts';
import { practiceReport } from './variants/maths/view/report.ts';
import { whoWins } from './variants/maths/view/who-wins.ts';
import { pressOpenCard } from './variants/tactics/press.ts';
import { controls } from './view/shell/controls.ts';
import { ignoreDoubleClicks } from './view/shell/double-clicks.ts';
import type { Sheet } from './view/shell/feature.ts';
import { focusHome, keepFocus } from './view/shell/focus.ts';
import { help } from './view/shell/help.ts';
import { listenForKeys } from './view/shell/keys.ts';
import { Notices } from './view/shell/notices.ts';
import { page } from './view/shell/page.ts';
import { settingsFields } from './view/shell/settings-fields.ts';
import { sharing } from './view/shell/sharing.ts';
import { confirmLeaving } from './view/shell/sheets.ts';
import { rulesSheet } from './view/start/rules-sheet.ts';
import { startForm } from './view/start/start.ts';
import { endScreen } from './view/table/end.ts';
import { liveLead } from './view/table/lead.ts';
import { liveTable } from './view/table/live-table.ts';
import { newStage, whenEnded, type Overlay } from './view/table/stage.ts';
import type { Content } from './view/widgets/words.ts';

export interface AppParts extends Pick<SessionParts, 'controller' | 'settings' | 'randomSeed'> {
  readonly store: Store;
  readonly device: Device;
  readonly threads: Threads;
}

export interface App extends Session {
  /** Draws the page in `root`, and takes presses and keys from `events`. */
  readonly show: (root: HTMLElement, events: GlobalEventHandlers) => void;
}

export function newApp({
  controller,
  settings,
  randomSeed,
  store,
  device,
  threads,
}: AppParts): App {
  const navigation = new Navigation<Sheet>();
  const session = newSession({
    controller,
    settings,
    randomSeed,
    navigation,
    toPractise: (players, seat) => store.answers.toPractise(players, seat),
    schedule: device.schedule,
    isVisible: device.isVisible,
    prefersReducedMotion: device.prefersReducedMotion,
    forgetLink: () => device.address.forgetLink(),
    confirmLeaving: (yes, run) => confirmLeaving(navigation, yes, run),
  });
  const { playback, autoplay, draft, commands, onTable, rules } = session;
  const notices = new Notices(
    () => storageAlerts({ store, commands, reload: device.reload }),
    device.schedule,
  );
  const { copy, copyLink } = sharing({ navigation, notices, device });

  const buttons = controls({
    controller,
    settings,
    playback,
    autoplay,
    commands,
    onTable,
    rules,
    copyLink,
  });
  const chances = odds({ settings, playback, navigation, device, threads });
  const algorithm = howItWorks({ controller, commands, draft, onTable, rules, navigation, device });
  const results = records({ navigation, settings, store });
  const [pickWinner, answerOwn] = [whoWins({ controller }), ownAnswers({ controller })];
  const question = (match: Match): Overlay | undefined => pickWinner(match) ?? answerOwn(match);
  const record = lastSheet({ playback, navigation, device });
  const features = [
    { settings: () => settingsFields(settings) },
    readAloud({ settings, playback, onTable, device }, question),
    buttons,
    historyPanel({ controller, onTable, navigation, device, copy, forPaper: recordSheet }),
    record,
    chances,
    help({ navigation, rules, draft, onTable, device }),
    results,
    transfer({ controller, settings, commands, navigation, store, device }),
    install({ navigation, device }),
    progress({ navigation, store, device }),
    algorithm,
    lab({ commands, navigation, device, threads, randomSeed }),
  ];

  const stage = newStage({
    playback,
    overlay: (match) => question(match) ?? algorithm.overlay(match),
  });
  const copyNext = (): void =>
    draft.hasProblem ? void (navigation.dialog.value = setUp) : copyLink(draft.nextGame.value);
  const houseRules = rulesSheet(draft, navigation);
  const maths = mathsSheet(draft, navigation, copyNext);
  const setUp = teachersSheet({ draft, navigation, device, maths, copyLink: copyNext });
  const start = (): Content =>
    startForm({
      draft,
      commands,
      navigation,
      maths,
      houseRules,
      setUp,
      inHand: controller.match,
      regulars: unseated(
        settings.value.regulars,
        store.results.latestPlayers.value,
        draft.seating.players.value,
      ),
    });
  const end = whenEnded(stage, (match, ending) =>
    endScreen({
      match,
      ending,
      commands,
      print: record.print,
      report: practiceReport(match),
      ...results.standing(match),
    }),
  );
  const slots = {
    start,
    table: liveTable({ stage, playback, settings, autoplay, controller, onTable, device }),
    end,
    score: [buttons.mute, liveLead(stage, chances.lead), buttons.pace],
    notices: (onTop: boolean) => notices.view(onTop),
  };

  function show(root: HTMLElement, events: GlobalEventHandlers): void {
    device.address.follow(commands);
    render(page({ navigation, onTable, isWide: device.isWide, features, slots }), root);
    keepFocus(root, navigation, session);
    ignoreDoubleClicks(events, () => controller.tapFilter.isEndNew.value);
    const playersInReach = (): number =>
      navigation.dialog.value ? 0 : (onTable.value?.players.length ?? 0);
    listenForKeys(events, {
      letters: () => device.keys.value.slice(0, playersInReach()),
      press: (seat) => controller.press(seat),
      flipAll: () => controller.flipAll(),
      pick: (place) => pressOpenCard(controller, place),
      // A dialog closes itself.
      escape: () => navigation.dialog.value ?? navigation.closeSheet(),
      focusHome: () => focusHome(root),
    });
  }

  return { ...session, show };
}
