// Version 4. Like every version, it takes no values from the rest of the game, so that it cannot
// change by accident. docs/storage.md explains each field.
import * as v from 'valibot';
import { whole } from './checks.ts';
import * as v2 from './version-2.ts';
import * as v3 from './version-3.ts';

export const VERSION = 4;

const { TIME, ANIMAL } = v3;
const ID = v.pipe(v.string(), v.regex(/^[\w-]{1,50}$/));
const SEAT_NUMBER = whole(0, 3);
const NUMBER = v.pipe(v.number(), v.finite());
/** A variant's name. Any will do, so that adding a variant needs no new version. */
const WAY = v.pipe(v.string(), v.regex(/^\w{1,40}$/));
const LEVEL = v.optional(v.picklist(['easy', 'show-off', 'hothead', 'clever', 'cunning', 'sharp']));

const bySeat = <T>(item: v.GenericSchema<T>): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.minLength(2), v.maxLength(4));

/** When somebody last chose this, and whether they did so on this device. `here` is never exported. */
const CHOICE = { time: TIME, here: v.optional(v.literal(true)) };

const PLAYER = v.object({ id: ID, name: v.string(), animal: ANIMAL, created: TIME, ...CHOICE });

/** Says that two ids are one person, or that they are not. */
const LINK = v.object({ ids: v.strictTuple([ID, ID]), same: v.boolean(), ...CHOICE });

/** Gives one seat of one game to another player. */
const TRANSFER = v.object({ game: ID, seat: SEAT_NUMBER, player: v.nullable(ID), ...CHOICE });

const SEAT = v.object({
  player: v.nullable(ID),
  computer: v.boolean(),
  /** Only for somebody with no name. */
  animal: ANIMAL,
  level: LEVEL,
  forgotten: v.optional(v.literal(true)),
});

const OLD_MATHS = v3.SETTINGS.entries.maths.entries;
const OLD_FACTS = v3.PLAYED.entries.facts.wrapped.entries;
/** A list of facts, such as "7x8,6x9". */
const LIST = v.pipe(v.string(), v.regex(/^-?\d[\d,pmxd-]{1,300}$/));

export const SETTINGS = v.object({
  ...v.omit(v3.SETTINGS, ['regulars']).entries,
  players: bySeat(
    v.object({
      name: v.nullable(v.string()),
      computer: v.boolean(),
      animal: ANIMAL,
      animalFor: v.optional(ID),
      level: LEVEL,
    }),
  ),
  way: WAY,
  dealText: v.optional(v.union([v.string(), v.literal(false)]), ''),
  maths: v.object({ ...OLD_MATHS, set: v.union([OLD_MATHS.set, LIST]) }),
});

const PLAYED = v.object({
  ...v3.PLAYED.entries,
  players: bySeat(SEAT),
  way: WAY,
  facts: v.optional(v.object({ ...OLD_FACTS, set: v.union([OLD_FACTS.set, LIST]) })),
});

export const GAME = v.object({
  ...PLAYED.entries,
  earlier: v.array(PLAYED),
  retried: v.optional(v.literal(true)),
});

const RESULT = v.object({
  ...v3.RESULT.entries,
  players: bySeat(SEAT),
  way: v.nullable(WAY),
  /** The most that its one person earned in any try at this game. */
  stars: v.optional(whole(1, 3)),
});

const ANSWER = v.object({
  ...v3.WORK.entries.answers.item.entries,
  time: TIME,
  /** To sort by, where the clock was put back and so `time` would sort it too early. */
  order: v.optional(TIME),
  seconds: v.optional(v.pipe(NUMBER, v.minValue(0))),
});

/** The first answers from one seat of one game. */
const ANSWER_SET = v.object({
  game: ID,
  seat: SEAT_NUMBER,
  player: v.nullable(ID),
  answers: v.pipe(v.array(ANSWER), v.minLength(1)),
});

/** Everything, as the export file has it. */
export const FILE = v.object({
  settings: SETTINGS,
  game: v.nullable(GAME),
  players: v.array(PLAYER),
  links: v.array(LINK),
  transfers: v.array(TRANSFER),
  results: v.array(RESULT),
  answers: v.array(ANSWER_SET),
  damaged: v.array(v2.DAMAGED),
});

const FORGOTTEN = v.object({ id: ID, time: TIME });

/** Any part of that, or of what never leaves the device. */
export const SAVE = v.partial(
  v.object({
    ...FILE.entries,
    settings: v.partial(SETTINGS),
    forgotten: v.array(FORGOTTEN),
    device: ID,
  }),
);

export const { ENTRY, NOTE } = v3;

export type SavedPlayer = v.InferOutput<typeof PLAYER>;
export type PlayerLink = v.InferOutput<typeof LINK>;
export type Transfer = v.InferOutput<typeof TRANSFER>;
export type SavedSeat = v.InferOutput<typeof SEAT>;
export type SavedSettings = v.InferOutput<typeof SETTINGS>;
export type SavedGame = v.InferOutput<typeof GAME>;
export type SavedResult = v.InferOutput<typeof RESULT>;
export type Answer = v.InferOutput<typeof ANSWER>;
export type AnswerSet = v.InferOutput<typeof ANSWER_SET>;
export type Damaged = v.InferOutput<typeof v2.DAMAGED>;
export type ExportFile = v.InferOutput<typeof FILE>;
export type Save = v.InferOutput<typeof SAVE>;
export type Entry = v.InferOutput<typeof ENTRY>;
