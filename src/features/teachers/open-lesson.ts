import { signal } from '@preact/signals-core';
import { html } from 'lit-html';
import type { Session } from '../../controller/session.ts';
import { parseLink } from '../../controller/setup/link.ts';
import { explain } from '../../messages/messages.ts';
import type { Sheet } from '../../view/shell/feature.ts';
import { textField } from '../../view/widgets/fields.ts';
import { t } from './messages/index.ts';
/** An installed game has no address bar, and on an iPad a link or a QR code opens in Safari instead. */
export function openLessonSheet({ draft, commands }: Pick<Session, 'draft' | 'commands'>): Sheet {
  const [typed, error] = [signal(''), signal('')];

  function open(event: Event): void {
    event.preventDefault();
    const text = typed.value.trim();
    // A lesson's code is its link without the "#facts=".
    const link = /^[\w-]+=|[#?/]/.test(text) ? text : `#facts=${text}`;
    const lesson = parseLink(link, draft.variants);
    if (!lesson?.ok) error.value = explain(lesson?.problem ?? { code: 'empty-link' });
    else {
      typed.value = '';
      commands.followLink(link);
    }
  }

  function type(text: string): void {
    typed.value = text;
    error.value = '';
  }

  return {
    title: () => t().lessonCode.open,
    view: () =>
      html`<form class="stack" @submit=${open}>
        ${textField(t().teachers.lessonField, { text: typed.value, problem: error.value }, type)}
        <button class="primary">${t().teachers.openLesson}</button>
      </form>`,
  };
}
