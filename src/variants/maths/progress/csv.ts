import { en } from '../../../messages/en.ts';
import { expressionInWords } from '../../../messages/sums.ts';
import type { Child } from './children.ts';

const BYTE_ORDER_MARK = '\uFEFF';

/** One first answer a row. A fact's minus is U+2212, so a spreadsheet sees no date or formula in it. */
export function writeAnswersCsv(children: readonly Child[], locale: string): string {
  const separator = (0.5).toLocaleString(locale).includes(',') ? ';' : ',';
  const rows = children.flatMap(({ name, work }) =>
    work.flatMap(({ time, answers }) => {
      const start = [asText(name), localDate(new Date(time))];
      return answers.map((answer) => [
        ...start,
        expressionInWords(answer, en),
        answer.given,
        answer.right ? 'yes' : 'no',
      ]);
    }),
  );
  const lines = [['name', 'date', 'fact', 'answer', 'right'], ...rows];
  return BYTE_ORDER_MARK + lines.map((cells) => `${cells.join(separator)}\r\n`).join('');
}

function asText(name: string): string {
  const text = /^[=+\-@]/.test(name.normalize('NFKC')) ? `'${name}` : name;
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function localDate(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
