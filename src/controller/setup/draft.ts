import { batch, computed, signal, type Signal } from '@preact/signals-core';
import { parseDealText, writeDealText } from '../../formats/deal-text.ts';
import { attempt, InputError, type Parsed } from '../../formats/input-error.ts';
import { readDealNumber } from '../../formats/numbers.ts';
import { t } from '../../messages/messages.ts';
import { STANDARD, type HouseRules, type RuleName, type Rules } from '../../rules/house-rules.ts';
import type { Seat } from '../../rules/seats.ts';
import { withoutFacts } from '../../variants/maths/rules.ts';
import { update, type Settings } from '../settings.ts';
import { isLesson, parseLink, type NextGame } from './link.ts';
import { Seating } from './seating.ts';
import {
  isPractice,
  mathsOfLink,
  namedBy,
  rulesOfWay,
  wayOfLink,
  type Maths,
  type Way,
} from './ways.ts';

/**
 * What the start screen holds. The next game is the chosen way, laid over the family's house rules.
 * A link brings rules of its own, which take the place of both for that game.
 */
export class Draft {
  /** A deal number, or a link. */
  readonly linkText = signal('');
  /** Whether that came by the address bar, and was not typed. */
  readonly linkWasOpened = signal(false);
  /** Null until it is edited, since a link may bring piles. */
  readonly #typedDeal = signal<string | null>(null);
  /** Stands in for the deal text for a while, and leaves that as it was. */
  readonly example = signal<string | null>(null);
  /** A link's or an example's, with whatever has been changed in them since. */
  readonly #own = signal<Pick<NextGame, 'rules' | 'ask'> | null>(null);
  /** How many play, where a link or deal text has said so. */
  readonly #ownSeats = signal<HouseRules['players'] | null>(null);

  readonly link = computed(() => readLink(this.linkText.value));
  readonly #linked = computed(() => (this.link.value.ok ? this.link.value.value : {}));

  readonly way = computed(() =>
    this.#own.value ? wayOfLink(this.#own.value) : this.settings.value.way,
  );
  readonly maths = computed((): Maths => ({
    ...this.settings.value.maths,
    ...(this.#own.value && mathsOfLink(this.#own.value)),
  }));
  /** The rules that the way has set, and so are not the family's to choose. */
  readonly setByWay = computed((): RuleName[] => {
    const own = this.#own.value?.rules;
    return own && !own.facts && !own.choose ? [] : namedBy(this.way.value);
  });

  readonly #ofWay = computed(() => this.#own.value ?? rulesOfWay(this.way.value, this.maths.value));
  readonly rules = computed((): Rules => {
    const family = this.settings.value.rules;
    const rules = {
      ...family,
      ...this.#ofWay.value.rules,
      players: this.#ownSeats.value ?? family.players,
    };
    return this.dealText.value.trim() === '' ? rules : withoutFacts(rules);
  });

  readonly dealText = computed(() => {
    const { piles } = this.#linked.value;
    return this.example.value ?? this.#typedDeal.value ?? (piles ? writeDealText(piles) : '');
  });
  readonly deal = computed(() => {
    const text = this.dealText.value;
    return text.trim() === '' ? null : parseDealText(text, this.rules.value);
  });

  readonly nextGame = computed((): NextGame => ({
    dealNumber: this.#linked.value.dealNumber ?? null,
    piles: this.deal.value?.ok ? this.deal.value.value.piles : null,
    rules: this.rules.value,
    ask: this.#ofWay.value.ask,
  }));

  readonly seating: Seating;

  constructor(private readonly settings: Signal<Settings>) {
    this.seating = new Seating({
      settings,
      rules: this.rules,
      writtenName: (seat) => (this.deal.value?.ok && this.deal.value.value.names[seat]) || '',
    });
  }

  /** Whether something that was typed has to be put right first. */
  get hasProblem(): boolean {
    return this.deal.value?.ok === false || (!this.link.value.ok && !this.linkWasOpened.value);
  }

  /** Whether a lesson's link is in force. */
  get isLesson(): boolean {
    return (
      this.linkWasOpened.value &&
      this.example.value === null &&
      !!this.#own.value &&
      isLesson(this.#own.value)
    );
  }

  /** Whether a reload would bring it back as it is. */
  get isSaved(): boolean {
    return this.isPlain || (this.isLesson && this.linkText.value === this.settings.value.lesson);
  }

  /** Whether it holds nothing that the settings do not. */
  get isPlain(): boolean {
    return !this.linkText.value && !this.dealText.value && !this.#own.value;
  }

  /** A link keeps its deal and its seats, and gives up its rules. */
  chooseWay(way: Way, maths: Maths = this.maths.value): void {
    batch(() => {
      update(this.settings, { way, maths, lesson: null });
      this.#own.value = null;
    });
  }

  /** Over a link or an example, the change is for that game alone. */
  changeRules(changes: Partial<HouseRules>): void {
    const own = this.#own.value;
    if (own) this.#own.value = { ...own, rules: { ...own.rules, ...changes } };
    else update(this.settings, { rules: { ...this.settings.value.rules, ...changes } });
  }

  /** For this game alone. */
  seatForDeal(players: HouseRules['players']): void {
    this.#ownSeats.value = players;
  }

  addSeat(): void {
    this.#seatSoMany(this.rules.value.players === 2 ? 3 : 4);
  }

  removeSeat(seat: Seat): void {
    batch(() => {
      this.seating.leave(seat);
      this.#seatSoMany(this.rules.value.players === 4 ? 3 : 2);
    });
  }

  typeLink(text: string): void {
    batch(() => {
      const before = this.#linked.value;
      this.linkText.value = text;
      this.linkWasOpened.value = false;
      if (before.rules ?? this.#linked.value.rules) this.#takeRulesOfLink();
      if (this.#linked.value.piles) this.#typedDeal.value = null;
    });
  }

  typeDeal(text: string): void {
    batch(() => {
      if (this.example.value === null) this.#typedDeal.value = text;
      else this.example.value = text;
      if (text) return;
      if (this.example.value !== null || !this.#linked.value.rules) this.#takeRulesOfLink();
    });
  }

  /** An example needs the standard rules, which hold for its game alone. Practice stays practice. */
  showExample(text: string): void {
    const way = this.way.value;
    const { rules, ask } = rulesOfWay(isPractice(way) ? way : 'classic', this.maths.value);
    batch(() => {
      this.#own.value = { rules: { ...STANDARD, ...rules }, ask };
      this.#ownSeats.value = STANDARD.players;
      this.example.value = text;
    });
  }

  /** Remembers who is playing, and makes way for the game after. An example leaves the text under it. */
  dealt(): void {
    this.seating.remember();
    if (this.example.value !== null) return this.#takeRulesOfLink();
    update(this.settings, { lesson: this.isLesson ? this.linkText.value : null });
    this.open();
  }

  /** Leaves any link, lesson, deal text or example. */
  drop(): void {
    update(this.settings, { lesson: null });
    this.open();
  }

  /** Starts afresh from a link in the address bar, or else from the lesson that has not been left. */
  open(link = this.settings.value.lesson ?? ''): void {
    batch(() => {
      this.linkText.value = link;
      this.linkWasOpened.value = link !== '';
      this.#typedDeal.value = null;
      this.seating.forgetWrittenNames();
      this.#takeRulesOfLink();
    });
  }

  /** A link that was passed over is dropped, but what was typed waits for the next game. */
  passOver(): void {
    if (this.linkWasOpened.value && this.#typedDeal.value === null) this.open();
  }

  /** With no link, or just a deal number, the way and the house rules are back in force. */
  #takeRulesOfLink(): void {
    const { rules, ask = 'nothing' } = this.#linked.value;
    this.example.value = null;
    this.#own.value = rules ? { rules, ask } : null;
    this.#ownSeats.value = rules?.players ?? null;
  }

  #seatSoMany(players: HouseRules['players']): void {
    if (this.#ownSeats.value) this.#ownSeats.value = players;
    else this.changeRules({ players });
  }
}

function readLink(text: string): Parsed<Partial<NextGame>> {
  return (
    parseLink(text) ??
    attempt(() => {
      if (/[=/]/.test(text)) throw new InputError({ code: 'empty-link' });
      if (text.trim() === '') return {};
      const number = text.replace(/^\s*(\p{L}+ |deal|#)/iu, '');
      return { dealNumber: readDealNumber(t().ungrouped(number)) };
    })
  );
}
