import { html, nothing, type TemplateResult } from 'lit-html';
import type { Navigation } from '../../controller/navigation.ts';
import { endingOf, type Match } from '../../controller/play/match.ts';
import { turnInView } from '../../controller/playback/scene.ts';
import type { Commands } from '../../controller/setup/commands.ts';
import type { Draft } from '../../controller/setup/draft.ts';
import { dealInWords } from '../../controller/setup/link.ts';
import { chosenRules } from '../../controller/setup/presets.ts';
import { leavingOrder, regulars } from '../../controller/setup/regulars.ts';
import { nameKey } from '../../formats/names.ts';
import { explain, t } from '../../messages/messages.ts';
import { namesOf, type Participant, type Player } from '../../messages/players.ts';
import { rulesInWords } from '../../messages/rule-words.ts';
import { seatsFor, type Seat } from '../../rules/seats.ts';
import type { Sheet } from '../shell/feature.ts';
import type { ViewOf } from '../variant-view.ts';
import { crossButton, icon, type Icon } from '../widgets/icons.ts';
import { note, problem, words, type Content } from '../widgets/words.ts';
import { animalPicker } from './animals.ts';
import { seats } from './seats.ts';
import './start.css';
import { tiles } from './tiles.ts';
import { titlePicture } from './title-picture.ts';

export interface Start {
  readonly draft: Draft;
  readonly commands: Pick<Commands, 'deal' | 'backToTable' | 'dropDeal'>;
  readonly navigation: Navigation<Sheet>;
  /** The game to go back to. */
  readonly inHand: Match | null;
  readonly everyone: readonly Player[];
  /** Who played in each game so far, the latest last. */
  readonly games: readonly (readonly Participant[])[];
  readonly viewOf: ViewOf;
  readonly houseRules: Sheet;
  /** The teachers' sheet, which is where anything typed wrong will be. */
  readonly teachers: Sheet;
  /** Where an installed game is given a lesson. */
  readonly openLesson?: Sheet | undefined;
}

/** The first screen: two names and Deal. */
export function startForm(start: Start): TemplateResult {
  const {
    draft,
    commands,
    navigation,
    inHand,
    everyone,
    games,
    viewOf,
    houseRules,
    teachers,
    openLesson,
  } = start;
  const { seating } = draft;
  const [variant, rules] = [draft.variant.value, draft.rules.value];
  const { options, keepsAnswers, levelField, tagline = t().start.tagline } = viewOf(variant);
  const open = (sheet: Sheet | null): void => void (navigation.dialog.value = sheet);

  const sharedName = seating.sharedName.value ?? '';
  const needsNames = keepsAnswers?.(rules) ?? false;
  const needsInitial = needsNames && sharedName !== '';
  const hasNameless = seating.players.value.some(({ name, computer }) => !name && !computer);

  const submit = (event: Event): void => {
    event.preventDefault();
    if (draft.hasProblem) open(teachers);
    else if (needsInitial) focusNamesake(event.target as Element, sharedName);
    else commands.deal();
  };

  const pickAnimal = (seat: Seat): void =>
    open({
      title: () => t().start.pickAnimal,
      view: () =>
        animalPicker({
          seat,
          chosen: seating.players.peek()[seat].animal,
          taken: seating.players
            .peek()
            .flatMap(({ animal }, each) => (each !== seat && animal) || []),
          choose(animal) {
            seating.chooseAnimal(seat, animal);
            open(null);
          },
        }),
    });
  const opener = (picture: Icon, sheet: Sheet): TemplateResult =>
    html`<button type="button" class="plain" aria-haspopup="dialog" @click=${() => open(sheet)}>
      ${icon(picture)} ${sheet.title()}
    </button>`;

  const choices = [
    tiles(draft),
    summary(draft, () => commands.dropDeal(), options && (() => open(options))),
  ];
  const sheets = html`<div class="more">
    ${opener('sliders', houseRules)} ${opener('board', teachers)}
    ${openLesson && opener('link', openLesson)}
  </div>`;
  const { isLesson } = draft;

  return html`<div class="start">
    ${titlePicture(tagline(rules))}
    <form class="paper" @submit=${submit}>
      ${isLesson ? html`<h2>${variant.link?.lessonTitle?.(rules)}</h2>` : nothing}
      ${navigation.dialog.value === teachers ? '' : problem(problemOf(draft))}
      ${seats({
        players: seating.asTyped.value,
        regulars: regulars(everyone, games, seating.players.value),
        pickAnimal,
        levelField,
        change: (seat, changes) => seating.change(seat, changes),
        seatRegular: (regular) =>
          seating.seatRegular(regular, leavingOrder(seating.players.value, games)),
        add: () => draft.addSeat(),
        remove: (seat) => draft.removeSeat(seat),
      })}
      ${(needsInitial ? problem : note)(sharedName && t().start.addInitial(sharedName))}
      ${note(needsNames && hasNameless ? t().start.notKept : '')} ${isLesson ? nothing : choices}
      <button class="primary" data-default-focus>${t().start.deal}</button>
      ${inHand && !endingOf(inHand) ? wayBack(inHand, () => commands.backToTable()) : nothing}
      ${
        isLesson
          ? html`<details>
              <summary>${t().start.rest}</summary>
              <div class="stack">${choices} ${sheets}</div>
            </details>`
          : sheets
      }
    </form>
  </div>`;
}

/** Puts the caret at the end of the last field that has the name. */
function focusNamesake(form: Element, name: string): void {
  const fields = [...form.querySelectorAll<HTMLInputElement>('.player-name')];
  const field = fields.findLast(({ value }) => nameKey(value) === nameKey(name));
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
}

function problemOf(draft: Draft): string {
  const [link, deal] = [draft.link.value, draft.deal.value];
  if (!link.ok)
    return t().start[draft.linkWasOpened.value ? 'badLink' : 'badDeal'](explain(link.problem));
  return deal?.ok === false ? t().start.badDeal(explain(deal.problem)) : '';
}

/** What the chosen way is and what the family has changed in it, or else what a link or a set-up brings. */
function summary(
  draft: Draft,
  dropDeal: () => void,
  openOptions: (() => void) | undefined,
): TemplateResult {
  const [variant, rules] = [draft.variant.value, draft.rules.value];
  const changes = rulesInWords(chosenRules(variant, rules), rules).join(' · ');
  const about = variant.tile.about ? `${variant.tile.about(rules)} ${changes}`.trim() : '';
  const line = (draft.isPlain && about) || dealInWords(draft.nextGame.value) || about;
  return html`<div class="special">
    ${openOptions ? html`<button type="button" aria-haspopup="dialog" @click=${openOptions}>${line} ${icon('pencil')}</button>` : note(line)}
    ${draft.isPlain ? nothing : crossButton(draft.isLesson ? t().start.leaveLesson : t().start.clearLink, dropDeal)}
  </div>`;
}

function wayBack(match: Match, goBack: () => void): Content {
  const where = t().start.whoAndWhere(seatsFor(match.players.length), turnInView(match));
  return html`<button type="button" class="way-back" @click=${goBack}>
    ${t().start.continueGame}
    <span class="note">${words(where, namesOf(match.players))}</span>
  </button>`;
}
