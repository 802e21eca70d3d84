// Version 3. Like every version, it takes no values from the rest of the game, so that it cannot
// change by accident. docs/storage.md explains each field.
import * as v from 'valibot';
import { whole } from './checks.ts';
import * as v2 from './version-2.ts';

export const VERSION = 3;

/** Milliseconds since 1970. */
export const TIME = whole(0, 8.64e15);

const WAY = v.picklist(['classic', 'quick', 'tactics', 'whoWins', 'maths']);

const TABLE = '([2-9]|1[0-2])';
const SET_NAMES = [
  'doubles',
  'compare-100',
  '(compare|add|subtract)-(5|10|20)',
  '(compare|add|subtract|times)-integers',
  `(times|divide)-${TABLE}(,${TABLE}){0,10}(-to-12)?`,
];
const SET = v.pipe(v.string(), v.regex(new RegExp(`^(${SET_NAMES.join('|')})$`)));
const NUMBER = v.pipe(v.number(), v.finite());
/** Four players with 31 facts each. */
const CARDS = whole(0, 248);

export const ANIMAL = v.optional(
  v.picklist([
    'fox',
    'owl',
    'cat',
    'dog',
    'lion',
    'tiger',
    'panda',
    'frog',
    'monkey',
    'rabbit',
    'unicorn',
    'penguin',
  ]),
);
const LEVEL = v.optional(v.picklist(['easy', 'clever', 'sharp']));
const PLAYER = v.object({
  name: v.nullable(v.string()),
  computer: v.boolean(),
  animal: ANIMAL,
  level: LEVEL,
});
const PLAYERS = v.pipe(v.array(PLAYER), v.minLength(2), v.maxLength(4));

export const SETTINGS = v.object({
  ...v.omit(v2.SETTINGS, ['ask']).entries,
  players: PLAYERS,
  regulars: v.array(v.object({ name: v.string(), animal: ANIMAL })),
  way: WAY,
  lesson: v.nullable(v.string()),
  maths: v.object({
    set: v.union([SET, v.picklist(['digits', 'fraction'])]),
    compare: SET,
    ask: v2.SETTINGS.entries.ask,
    longer: v.boolean(),
  }),
});

export const PLAYED = v.object({
  ...v.omit(v2.GAME, ['stopped']).entries,
  players: PLAYERS,
  way: WAY,
  given: v.record(v.string(), NUMBER),
  facts: v.optional(v.object({ set: SET, each: whole(1, 31) })),
  picks: v.optional(v.pipe(v.array(v.array(whole(0, 2))), v.maxLength(27))),
  stoppedAt: v.nullable(whole(1, 100_000)),
});

export const GAME = v.object({ ...PLAYED.entries, earlier: v.array(PLAYED) });

export const RESULT = v.object({
  ...v2.RESULT.entries,
  players: PLAYERS,
  time: TIME,
  way: v.nullable(WAY),
  biggestWar: CARDS,
  biggestWon: v.optional(v.array(CARDS)),
});

/** One child's first answers in one game. */
export const WORK = v.object({
  id: v2.RESULT.entries.id,
  seat: whole(0, 3),
  name: v.string(),
  time: TIME,
  answers: v.array(
    v.object({
      at: v.pipe(v.string(), v.regex(/^\d+\.\d+\.\d+$/)),
      operation: v.picklist(['sum', 'difference', 'product', 'quotient']),
      x: NUMBER,
      y: NUMBER,
      given: v.nullable(NUMBER),
      right: v.boolean(),
    }),
  ),
});

/** Everything, as the export file has it. */
export const FILE = v.object({
  settings: SETTINGS,
  game: v.nullable(GAME),
  results: v.array(RESULT),
  answers: v.array(WORK),
  damaged: v.array(v2.DAMAGED),
});

/** Any part of that. */
export const SAVE = v.partial(v.object({ ...FILE.entries, settings: v.partial(SETTINGS) }));

/** One version of one thing, as the database has it. A null `value` says that it was removed. */
export const ENTRY = v.object({ key: v.string(), value: v.unknown(), time: TIME, tab: v.string() });

export const NOTE = v.object({ entries: v.array(v.unknown()) });

export type SavedSettings = v.InferOutput<typeof SETTINGS>;
export type SavedGame = v.InferOutput<typeof GAME>;
export type SavedResult = v.InferOutput<typeof RESULT>;
export type Damaged = v.InferOutput<typeof v2.DAMAGED>;
export type Save = v.InferOutput<typeof SAVE>;
export type Entry = v.InferOutput<typeof ENTRY>;
