import { html, type TemplateResult } from 'lit-html';
import { encode } from 'uqr';
import { t } from '../../messages/messages.ts';
import './qr.css';
import type { Content } from './words.ts';

/** Black on white in any theme, inside the margin that a scanner needs. */
export function qrCode(text: string, label: string): TemplateResult {
  const { size, data } = encode(text, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg
    class="qr"
    role="img"
    aria-label=${label}
    viewBox="0 0 ${size} ${size}"
    shape-rendering="crispEdges"
  >
    <rect width=${size} height=${size} fill="#fff" />
    <path d=${squares.join('')} />
  </svg>`;
}

/** Only a hosted page's link is of use to a camera, and a very long one makes too fine a code. */
export function canScan(page: string): boolean {
  return page.startsWith('http') && page.length < 1000;
}

/** A link's QR code, and under it the text to type into an installed game, which a scan may not open. */
export function lessonCode(page: string, link: string): Content {
  const typed = link.replace(/^#(facts=)?/, '');
  return [
    canScan(page) ? qrCode(page + link, t().lessonCode.qr) : '',
    html`<p class="lesson-code">${t().lessonCode.typed} <code>${typed}</code></p>`,
  ];
}
