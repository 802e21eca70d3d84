import { computed } from '@preact/signals-core';
import { t } from './messages.ts';

const DAY = { weekday: 'short', day: 'numeric', month: 'short' } as const;
const formats = computed(() => ({
  day: new Intl.DateTimeFormat(t().language, DAY),
  minute: new Intl.DateTimeFormat(t().language, { ...DAY, hour: 'numeric', minute: 'numeric' }),
}));

/** "Tue 5 Jan". Empty for time 0, which is what older versions' games have. */
export function dayInWords(time: number, withClock = false): string {
  return time > 0 ? formats.value[withClock ? 'minute' : 'day'].format(time) : '';
}

/** "2027-01-05", by the local clock. */
export function localDate(time: number): string {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
