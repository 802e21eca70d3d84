import { localDate } from '../../../messages/dates.ts';
import { en } from '../../../messages/en.ts';
import { expressionInWords } from '../../../messages/sums.ts';
import { inOrder } from '../knowledge.ts';
import type { Child } from './class-summary.ts';

const BYTE_ORDER_MARK = '\uFEFF';

/** One first answer a row. A fact's minus is U+2212, so a spreadsheet sees no date or formula in it. */
export function writeAnswersCsv(children: readonly Child[], locale: string): string {
  const hasDecimalComma = (0.5).toLocaleString(locale).includes(',');
  const [separator, point] = hasDecimalComma ? [';', ','] : [',', '.'];
  const rows = children.flatMap(([{ name }, sets]) =>
    inOrder(sets).map((answer) => [
      asText(name),
      answer.time > 0 ? localDate(answer.time) : '',
      expressionInWords(answer, en),
      answer.given,
      answer.right ? 'yes' : 'no',
      answer.seconds?.toFixed(1).replace('.', point),
    ]),
  );
  const lines = [['name', 'date', 'fact', 'answer', 'right', 'seconds'], ...rows];
  return BYTE_ORDER_MARK + lines.map((cells) => `${cells.join(separator)}\r\n`).join('');
}

function asText(name: string): string {
  const text = /^[=+\-@]/.test(name.normalize('NFKC')) ? `'${name}` : name;
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
