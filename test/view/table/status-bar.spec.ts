import { describe, expect, it } from 'vitest';
import { layOut } from '../../../src/view/table/layout.ts';
import { statusBar } from '../../../src/view/table/status-bar.ts';
import { DOUBLE_WAR } from '../../support/cards.ts';
import { draw } from '../../support/dom.ts';
import { ADA, BOTH } from '../../support/match.ts';
import { PHONE, tableAfter } from '../../support/table.ts';

function barAfter(moves) {
  const table = tableAfter(DOUBLE_WAR, moves);
  return draw(statusBar({ ...table, status: ['So.'] }, table.layout));
}

describe('the status bar', () => {
  it('isWarNew a war once to the eye and once to the ear, and then says what is at stake', () => {
    expect(barAfter([BOTH]).names('.war-banner[aria-hidden=true], [role=status]')).toEqual([
      'War!',
      'War! So.',
    ]);
    expect(barAfter([BOTH, BOTH]).text('.war-banner')).toBe('Double war!');
    expect(barAfter([BOTH, BOTH, ADA]).names('.war-banner, .stakes')).toEqual([
      '14 cards at stake',
    ]);
  });

  it('shows what a war captured, the best first', () => {
    expect(barAfter([BOTH, BOTH, BOTH]).names('.haul text').join(' ')).toBe('K 9 8 8 7 6 6 5 5');
  });

  it('keeps the banner in its own row, clear of the tied cards, on a wide table', () => {
    const table = tableAfter(DOUBLE_WAR, [BOTH]);
    const layout = layOut({ ...PHONE, width: 1400, height: 770, rules: table.rules });
    const [banner] = draw(statusBar(table, layout)).all('.extra > .war-banner');
    expect([banner.style.translate ?? '', banner.style.height]).toEqual(['', '']);
  });

  it('gives up the echo before the status is too small to read', () => {
    const table = tableAfter(DOUBLE_WAR, [BOTH]);
    const layout = layOut({ ...PHONE, width: 320, height: 468, turned: [1], rules: table.rules });
    const seen = (status) => {
      const { all } = draw(statusBar({ ...table, status: [status] }, layout));
      return [all('.echo').length, parseFloat(all('.status-bar')[0].style.fontSize) >= 13];
    };
    expect(seen('Two 7s.')).toEqual([1, true]);
    expect(seen('Two queens. Grace has only 2 cards, so each lays 1 face down and 1 up.')).toEqual([
      0,
      true,
    ]);
  });
});
