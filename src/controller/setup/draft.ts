import { batch, computed, signal, type Signal } from '@preact/signals-core';
import { MAX_DEAL_BYTES, parseDealText, writeDealText } from '../../formats/deal-text.ts';
import { attempt, InputError, type Parsed } from '../../formats/input-error.ts';
import { readDealNumber } from '../../formats/numbers.ts';
import { t } from '../../messages/messages.ts';
import { STANDARD, type HouseRules, type RuleName, type Rules } from '../../rules/house-rules.ts';
import type { Seat } from '../../rules/seats.ts';
import { update, type Settings } from '../settings.ts';
import type { Variant } from '../variant.ts';
import { parseLink, variantFor, writeLink, type NextGame } from './link.ts';
import { CLASSIC, rulesSetBy } from './presets.ts';
import { Seating, type PlayerNamed } from './seating.ts';

/**
 * What the start screen holds. The next game is the chosen variant, laid over the family's house rules.
 * A link brings rules of its own, which take the place of both for that game.
 */
export class Draft {
  /** A deal number, or a link. */
  readonly linkText = signal('');
  /** Whether that came by the address bar, and was not typed. */
  readonly linkWasOpened = signal(false);
  /** Null until it is edited, since a link may bring piles. */
  readonly #typedDeal = signal<string | null>(null);
  /** An example's piles, shown in place of the typed deal text without replacing it. */
  readonly example = signal<string | null>(null);
  /** A link's or an example's rules, with whatever has been changed in them since. */
  readonly #ownRules = signal<Rules | null>(null);
  /** How many play, where a link or deal text has said so. */
  readonly #ownSeats = signal<HouseRules['players'] | null>(null);

  readonly link = computed(() => readLink(this.linkText.value, this.variants));
  readonly #linked = computed(() => (this.link.value.ok ? this.link.value.value : {}));

  readonly variant = computed((): Variant => {
    const [own, { way }] = [this.#ownRules.value, this.settings.value];
    if (own) return variantFor(own, this.variants);
    return this.variants.find(({ name }) => name === way) ?? CLASSIC;
  });
  /** The settings, with the variant's choices as near as they come to those of any link. */
  readonly choices = computed((): Settings => {
    const [own, settings] = [this.#ownRules.value, this.settings.value];
    return (own && this.variant.value.link?.settings?.(own, settings)) ?? settings;
  });
  /** The rules that the variant has set, and so are not the family's to choose. */
  readonly setByVariant = computed((): RuleName[] => {
    const [own, variant] = [this.#ownRules.value, this.variant.value];
    return own && !variant.link?.fixesRules?.(own) ? [] : rulesSetBy(variant);
  });

  readonly rules = computed((): Rules => {
    const [settings, variant] = [this.settings.value, this.variant.value];
    const rules = {
      ...settings.rules,
      ...(this.#ownRules.value ?? variant.rules(settings)),
      players: this.#ownSeats.value ?? settings.rules.players,
    };
    return (this.dealText.value.trim() !== '' && variant.rulesForPiles?.(rules)) || rules;
  });

  readonly dealText = computed(() => {
    const { piles } = this.#linked.value;
    return this.example.value ?? this.#typedDeal.value ?? (piles ? writeDealText(piles) : '');
  });
  /** Deal text that was typed for an earlier game. It waits in its box, and is played only if it is asked for. */
  readonly earlierText = computed(() =>
    this.dealText.value || this.#typedDeal.value !== null ? '' : this.settings.value.dealText || '',
  );
  readonly deal = computed(() => {
    const text = this.dealText.value;
    return text.trim() === '' ? null : parseDealText(text, this.rules.value);
  });

  readonly nextGame = computed((): NextGame => ({
    dealNumber: this.#linked.value.dealNumber ?? null,
    piles: this.deal.value?.ok ? this.deal.value.value.piles : null,
    rules: this.rules.value,
    variant: this.variant.value,
    rival: this.seating.players.value[1].level,
  }));

  readonly seating: Seating;

  constructor(
    private readonly settings: Signal<Settings>,
    readonly variants: readonly Variant[],
    playerNamed: PlayerNamed,
  ) {
    // Forget clears stored text that names somebody, and the box must not go on showing it.
    computed(() => settings.value.dealText).subscribe((text) => {
      if (text === false && this.#typedDeal.peek()) this.#typedDeal.value = null;
    });
    this.seating = new Seating({
      settings,
      rules: this.rules,
      variant: this.variant,
      playerNamed,
      writtenName: (seat) => (this.deal.value?.ok && this.deal.value.value.names[seat]) || '',
    });
  }

  /** Whether something that was typed has to be put right first. */
  get hasProblem(): boolean {
    return this.deal.value?.ok === false || (!this.link.value.ok && !this.linkWasOpened.value);
  }

  /** Whether a lesson's link is in force. */
  get isLesson(): boolean {
    const own = this.#ownRules.value;
    const isOpened = this.linkWasOpened.value && this.example.value === null;
    return isOpened && !!own && !!this.variant.value.link?.lessonTitle?.(own);
  }

  /** Whether a reload would bring it back as it is. */
  get isSaved(): boolean {
    return this.isPlain || (this.isLesson && this.linkText.value === this.settings.value.lesson);
  }

  /** Whether it holds nothing that the settings do not. */
  get isPlain(): boolean {
    return !this.linkText.value && !this.dealText.value && !this.#ownRules.value;
  }

  /** A link keeps its deal and its seats, and gives up its rules. */
  chooseVariant({ name }: Variant, changes: Partial<Settings> = {}): void {
    batch(() => {
      update(this.settings, { ...this.choices.value, ...changes, way: name, lesson: null });
      this.seating.suggestLevels();
      this.#ownRules.value = null;
    });
  }

  /** Over a link or an example, the change is for that game alone. */
  changeRules(changes: Partial<HouseRules>): void {
    const own = this.#ownRules.value;
    if (own) this.#ownRules.value = { ...own, ...changes };
    else update(this.settings, { rules: { ...this.settings.value.rules, ...changes } });
  }

  /** Sets the number of players for the next game only. */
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

  /** An example that is edited becomes typed text, and keeps its rules. */
  typeDeal(text: string): void {
    batch(() => {
      const wasExample = this.example.value !== null;
      if (text.length <= MAX_DEAL_BYTES) update(this.settings, { dealText: text });
      this.#typedDeal.value = text;
      this.example.value = null;
      if (!text && (wasExample || !this.#linked.value.rules)) this.#takeRulesOfLink();
    });
  }

  /** Gives back whatever the example took the place of. */
  hideExample(): void {
    batch(() => this.#takeRulesOfLink());
  }

  /** An example needs the standard rules, which hold for its game alone. A variant that can adapt to piles stays. */
  showExample(text: string): void {
    const variant = this.variant.value;
    const rules = variant.rulesForPiles && variant.rules(this.choices.value);
    batch(() => {
      this.#ownRules.value = { ...STANDARD, ...rules };
      this.#ownSeats.value = STANDARD.players;
      this.seating.linkedRival.value = undefined;
      this.example.value = text;
    });
  }

  /** Makes way for the game after. An example leaves the text under it. */
  dealt(): void {
    this.seating.dealt();
    if (this.example.value !== null) return this.#takeRulesOfLink();
    update(this.settings, { lesson: this.isLesson ? this.#lessonLink() : null });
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

  /** The lesson's link, with any seats that were added or removed. */
  #lessonLink(): string {
    const [link, { players }] = [this.#linked.value as NextGame, this.rules.value];
    if (link.rules.players === players || link.piles) return this.linkText.value;
    return writeLink({ ...link, rules: { ...link.rules, players } });
  }

  /** With no link, or just a deal number, the variant and the house rules are back in force. */
  #takeRulesOfLink(): void {
    const { rules, rival } = this.#linked.value;
    this.seating.linkedRival.value = rival;
    this.example.value = null;
    this.#ownRules.value = rules ?? null;
    this.#ownSeats.value = rules?.players ?? null;
  }

  #seatSoMany(players: HouseRules['players']): void {
    if (this.#ownSeats.value) this.#ownSeats.value = players;
    else this.changeRules({ players });
  }
}

function readLink(text: string, variants: readonly Variant[]): Parsed<Partial<NextGame>> {
  return (
    parseLink(text, variants) ??
    attempt(() => {
      if (/[=/]/.test(text)) throw new InputError({ code: 'empty-link' });
      if (text.trim() === '') return {};
      const number = text.replace(/^\s*(\p{L}+ |deal|#)/iu, '');
      return { dealNumber: readDealNumber(t().ungrouped(number)) };
    })
  );
}
