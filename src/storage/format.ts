// The stored format. What a release has written must open for ever: see docs/storage.md.
import * as v from 'valibot';
import { SPEEDS, THEMES } from '../controller/settings.ts';
import { CHOICES, MAX_TURNS } from '../rules/house-rules.ts';
import { MAX_DEAL_NUMBER } from '../rules/random.ts';
import { quote, Refusal } from '../text/refusal.ts';

const VERSION = 1;

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const pair = <T>(item: v.GenericSchema<T>): v.GenericSchema<readonly [T, T]> =>
  v.strictTuple([item, item]);

const ID = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
const TURNS = whole(0, MAX_TURNS);

const RULES = v.object({
  'face-down': v.picklist(CHOICES['face-down']),
  'short-war': v.picklist(CHOICES['short-war']),
  pickup: v.picklist(CHOICES.pickup),
  aces: v.picklist(CHOICES.aces),
  wins: v.picklist(CHOICES.wins),
  deck: v.picklist(CHOICES.deck),
  'turn-limit': v.union([v.literal('none'), whole(1, MAX_TURNS)]),
});

const NEXT_GAME = {
  names: pair(v.string()),
  rules: RULES,
  computer: v.boolean(),
  guessing: v.boolean(),
};

export const SETTINGS = v.object({
  ...NEXT_GAME,
  faceToFace: v.boolean(),
  theme: v.picklist(THEMES),
  sound: v.boolean(),
  speed: v.picklist(SPEEDS),
  pauseForWars: v.boolean(),
  odds: v.boolean(),
});

export const GAME = v.object({
  ...NEXT_GAME,
  id: ID,
  origin: v.picklist(['random', 'number', 'piles']),
  dealNumber: whole(1, MAX_DEAL_NUMBER),
  piles: pair(v.string()),
  cursor: v.object({ turn: TURNS, round: whole(0, 52), flipped: pair(v.boolean()) }),
  guesses: v.record(v.pipe(v.string(), v.regex(/^\d+\.\d+$/)), v.boolean()),
  furthest: TURNS,
  stopped: v.boolean(),
  counted: v.boolean(),
});

export const RESULT = v.object({
  id: ID,
  names: pair(v.string()),
  result: v.picklist(['p1', 'p2', 'draw', 'endless']),
  turns: TURNS,
  biggestWar: whole(0, 52),
  setsRecords: v.boolean(),
});

export type SavedGame = v.InferOutput<typeof GAME>;
export type SavedResult = v.InferOutput<typeof RESULT>;

export class FromNewerVersion extends Refusal {}

export function writeStored(data: object): string {
  return JSON.stringify({ version: VERSION, ...data });
}

export function readStored<T>(schema: v.GenericSchema<unknown, T>, text: string): T {
  const data = parseJson(text);
  if (v.is(v.object({ version: whole(VERSION + 1, Infinity) }), data)) {
    throw new FromNewerVersion('It is from a newer version of War.');
  }
  check(v.object({ version: v.literal(VERSION) }), data);
  return check(schema, data);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('It is not JSON, or it is cut short.');
  }
}

function check<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const checked = v.safeParse(schema, data, { abortEarly: true });
  if (checked.success) return checked.output;
  const field = v.getDotPath(checked.issues[0]);
  throw new Refusal(field ? `Its ${quote(field)} is missing or wrong.` : 'It is not from War.');
}
