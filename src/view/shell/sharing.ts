import type { Navigation } from '../../controller/navigation.ts';
import { writeLink, type NextGame } from '../../controller/setup/link.ts';
import { t } from '../../messages/messages.ts';
import type { Device } from '../../platform/device.ts';
import type { Sheet } from './feature.ts';
import type { Notices } from './notices.ts';
import { copyByHand } from './sheets.ts';

export interface SharingParts {
  readonly navigation: Navigation<Sheet>;
  readonly notices: Notices;
  readonly device: Pick<Device, 'copy' | 'address'>;
}

export interface Sharing {
  /** Copies some text, and then shows a toast. */
  readonly copy: (text: string, toast: string) => void;
  readonly copyLink: (nextGame: NextGame) => void;
}

export function sharing({ navigation, notices, device }: SharingParts): Sharing {
  function copy(text: string, toast: string): void {
    device.copy(text).then(
      () => notices.toast(toast),
      () => (navigation.dialog.value = copyByHand(text)),
    );
  }
  return {
    copy,
    copyLink: (nextGame) =>
      copy(device.address.plain() + writeLink(nextGame), t().sheets.linkCopied),
  };
}
