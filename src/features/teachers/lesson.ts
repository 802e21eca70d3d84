import { html } from 'lit-html';
import type { Navigation } from '../../controller/navigation.ts';
import type { Draft } from '../../controller/setup/draft.ts';
import { dealInWords, writeLink } from '../../controller/setup/link.ts';
import type { Device } from '../../platform/device.ts';
import type { Sheet } from '../../view/shell/feature.ts';
import { button } from '../../view/widgets/fields.ts';
import { canScan, lessonCode, qrCode } from '../../view/widgets/qr.ts';
import type { Content } from '../../view/widgets/words.ts';
import { t } from './messages/index.ts';

export interface LessonParts {
  readonly draft: Draft;
  readonly navigation: Navigation<Sheet>;
  readonly device: Pick<Device, 'address'>;
  readonly copyLink: () => void;
  /** Where the facts are chosen. */
  readonly maths: Sheet;
}

/** Makes the link that sets up a whole class. Only a hosted page's is of use to a camera. */
export function lessonLink({ draft, navigation, device, copyLink, maths }: LessonParts): Content {
  const words = t().teachers;
  const [page, part] = [device.address.plain(), writeLink(draft.nextGame.value)];
  const title = dealInWords(draft.nextGame.value) || draft.variant.value.tile.title();
  const choose = (): void => {
    const variant = draft.variants.find(({ name }) => name === 'maths');
    if (variant && !draft.variant.value.rulesForPiles) draft.chooseVariant(variant);
    navigation.openOver(maths);
  };
  const enlarge = (): void =>
    navigation.openOver({
      title: () => title,
      kind: 'for-projector',
      view: () => lessonCode(page, part),
    });
  // The code keeps its space while the deal has a problem, so that nothing moves as one types.
  const code = (): Content =>
    html`<div class="code">
      <div class="square">${draft.hasProblem ? '' : qrCode(page + part, t().lessonCode.qr)}</div>
      ${button(words.enlarge, enlarge, draft.hasProblem)}
    </div>`;
  return html`<fieldset class="lesson stack">
    <legend>${words.lesson}</legend>
    <p title=${title}>${title}</p>
    <div class="buttons">
      ${button(words.chooseLesson, choose)}
      ${button(t().controls.copyLink, copyLink, draft.hasProblem)}
    </div>
    ${canScan(page) ? code() : ''}
  </fieldset>`;
}
