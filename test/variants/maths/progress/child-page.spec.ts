import { describe, expect, it } from 'vitest';
import { childPage } from '../../../../src/variants/maths/progress/child-page.ts';
import { workOf } from '../../../support/answers.ts';
import { CLASS } from '../../../support/class.ts';
import { draw } from '../../../support/dom.ts';

const hosted = { device: { address: { plain: () => 'https://school.example/' } } };

describe("a child's page", () => {
  it('has the last six games, the latest first, and a key', () => {
    const work = [1, 2, 3, 4, 5, 6, 7].map((day) =>
      workOf('Ada', [['sum', day, 1]], new Date(2027, 0, day).getTime()),
    );
    const { names, text } = draw(childPage([{ name: 'Ada' }, work], hosted));
    expect(
      names('.last-games li')
        .map((line) => line.match(/Jan (\d)/)[1])
        .join(''),
    ).toBe('765432');
    expect(names('.state-key b')).toEqual(['Known', 'Learning', 'To practise', 'Not asked yet']);
    expect(text()).toContain('Nothing to practise.');
  });

  it('tells a parent what is known and what to practise, with its answer and a code to scan', () => {
    const { text, names } = draw(childPage([{ name: 'Mo' }, [CLASS[3]]], hosted));
    expect(text('.in-short')).toBe('Knows 0 facts by heart, is learning 1, and has 1 to practise.');
    expect(names('.to-practise li, .qr')).toEqual(['8 × 7 = 56', 'QR code of the link']);
  });
});
