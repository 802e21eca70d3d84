import jsQR from 'jsqr';
import { describe, expect, it } from 'vitest';
import { qrCode } from '../../../src/view/widgets/qr.ts';
import { draw } from '../../support/dom.ts';

describe('a QR code', () => {
  it('is read back by a decoder, from the squares that are drawn', () => {
    const link = 'https://school.example/war/#facts=times-2,5,10&each=21';
    const { all } = draw(qrCode(link, 'QR'));
    const side = 4 * Number(all('rect')[0].getAttribute('width'));
    const pixels = new Uint8ClampedArray(4 * side * side).fill(255);
    for (const [, x, y] of all('path')[0]
      .getAttribute('d')
      .matchAll(/M(\d+) (\d+)/g)) {
      for (let row = 4 * y; row < 4 * y + 4; row++)
        pixels.fill(0, 4 * (row * side + 4 * x), 4 * (row * side + 4 * x + 4));
    }
    expect(jsQR(pixels, side, side).data).toBe(link);
  });
});
