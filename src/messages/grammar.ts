// What the platform knows of a language: its numbers, plurals and lists.
import type { Seat } from '../rules/seats.ts';
import type { Phrase } from './phrase.ts';

/** The words that go before a name: "l’" for the computer, and none for Ada. */
type Article = (name: string) => string;

export type AfterName = (seat: Seat) => string;

export interface Grammar {
  readonly number: (value: number, decimals?: number) => string;
  /** A typed number without the marks that this language puts between thousands. */
  readonly ungrouped: (text: string) => string;
  readonly percent: (share: number, decimals?: number) => string;
  /** The form for a number, with that number in place of any "#". */
  readonly plural: (
    value: number,
    forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string },
  ) => string;
  readonly list: (items: readonly string[]) => string;
  /** A list of players: "Ada, Bo and Cy", each with any words `after` their name. */
  readonly names: (seats: readonly Seat[], article?: Article, after?: AfterName) => Phrase;
  readonly player: (seat: Seat, article?: Article) => Phrase;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Makes something when it is first needed. Making every language's formats would hold up the start. */
function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

export function grammar(locale: string, usualArticle: Article = () => ''): Grammar {
  const plain = once(() => new Intl.NumberFormat(locale));
  const plurals = once(() => new Intl.PluralRules(locale));
  const lists = once(() => new Intl.ListFormat(locale));
  const percents = [0, 1, 2, 3].map((minimumFractionDigits) =>
    once(() => new Intl.NumberFormat(locale, { style: 'percent', minimumFractionDigits })),
  );
  const grouped = once(
    () => new RegExp(`^\\d{1,3}([${plain().format(1_000_000).charAt(1)}]\\d{3})+$`),
  );
  const names: Grammar['names'] = (seats, article = usualArticle, after = () => '') => [
    (all, startsSentence) => {
      // Decomposed, so that the list sees the I of Íñigo.
      const items = seats.map((seat) => (article(all[seat]) + all[seat]).normalize('NFD'));
      let place = 0;
      return lists()
        .formatToParts(items)
        .flatMap(({ type, value }, index) => {
          if (type === 'literal') return [value];
          const seat = seats[place++] as Seat;
          const before = article(all[seat]);
          return [startsSentence && index === 0 ? capital(before) : before, { seat }, after(seat)];
        });
    },
  ];
  return {
    number: (value, decimals = 0) => plain().format(Number(value.toFixed(decimals))),
    ungrouped: (text) => (grouped().test(text.trim()) ? text.replace(/\D/g, '') : text),
    percent: (share, decimals = 0) =>
      (percents[decimals] as () => Intl.NumberFormat)().format(share),
    plural: (value, forms) =>
      (forms[plurals().select(value)] ?? forms.other).replace('#', plain().format(value)),
    list: (items) => lists().format(items),
    names,
    player: (seat, article) => names([seat], article),
  };
}
