import { MAX_DEAL_NUMBER } from '../rules/random.ts';
import { InputError } from './input-error.ts';

/** Reads a number from 1 to `most`. Thousands may be grouped, as they are in our own messages. */
export function readWholeNumber(text: string, key: string | null, most: number): number {
  const digits = text.trim();
  const isWhole = /^(\d+|\d{1,3}([,_ ]\d{3})+)$/.test(digits);
  const value = Number(digits.replace(/\D/g, ''));
  if (isWhole && value >= 1 && value <= most) return value;
  throw new InputError({ code: 'not-a-number', key, text, most });
}

export function readDealNumber(text: string, key: string | null = null): number {
  return readWholeNumber(text, key, MAX_DEAL_NUMBER);
}
