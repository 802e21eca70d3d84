import { html } from 'lit-html';
import { parseLink } from '../../../controller/setup/link.ts';
import type { Sheet } from '../../../view/shell/feature.ts';
import { button } from '../../../view/widgets/fields.ts';
import { lessonCode } from '../../../view/widgets/qr.ts';
import type { Content } from '../../../view/widgets/words.ts';
import type { VariantParts } from '../../app-variant.ts';
import { lessonOf } from '../fact-lists.ts';
import { factsIn } from '../fact-sets.ts';
import type { Fact } from '../facts.ts';
import { t } from '../messages/index.ts';
import { writeSet } from '../set-names.ts';
import { factsInWords } from '../words.ts';
export type PractiseParts = Pick<
  VariantParts,
  'navigation' | 'draft' | 'commands' | 'device' | 'copyLink'
>;

/** The `#…` part of the link to a lesson of some missed facts. It holds nothing else. */
export function linkToPractise(missed: readonly Fact[]): string | null {
  const set = lessonOf(missed);
  return set && `#facts=${writeSet(set)}`;
}

/** The button "Practise these", which shows the lesson's link and its code. Empty if there is nothing to practise. */
export function practiseButton(
  missed: readonly Fact[],
  { navigation, draft, commands, device, copyLink }: PractiseParts,
): Content {
  const [set, link] = [lessonOf(missed), linkToPractise(missed)];
  if (!set || !link) return '';
  function copy(): void {
    const lesson = parseLink(link as string, draft.variants);
    if (lesson?.ok) copyLink(lesson.value);
  }
  const sheet: Sheet = {
    title: () => t().progress.practise,
    kind: 'for-projector',
    view: () =>
      html`<p>${factsInWords(factsIn(set), Infinity)}</p>
        ${lessonCode(device.address.plain(), link)}
        <div class="buttons">
          ${button(t().controls.copyLink, copy)}
          ${button(t().progress.playHere, () => commands.followLink(link))}
        </div>`,
  };
  return html`<button
    class="primary"
    aria-haspopup="dialog"
    @click=${() => (navigation.dialog.value = sheet)}
  >
    ${t().progress.practise}
  </button>`;
}
