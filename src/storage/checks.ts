import * as v from 'valibot';
import { InputError } from '../formats/input-error.ts';

export const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** Returns the data if it fits the schema, and otherwise names the first field that does not. */
export function check<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const checked = v.safeParse(schema, data, { abortEarly: true });
  if (checked.success) return checked.output;
  const field = v.getDotPath(checked.issues[0]);
  throw new InputError(field ? { code: 'bad-field', field } : { code: 'not-an-export' });
}

/** Undefined for text that is not JSON, which no schema lets through. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The version that some data says it is in, which may be any up to `latest`. */
export function versionOf(data: unknown, latest: number): number {
  const { version } = check(v.object({ version: whole(1, Infinity) }), data);
  if (version > latest) throw new InputError({ code: 'newer-version' });
  return version;
}
