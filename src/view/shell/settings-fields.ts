import type { Signal } from '@preact/signals-core';
import { SPEEDS, THEMES, update, type Settings } from '../../controller/settings.ts';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../messages/languages.ts';
import { t } from '../../messages/messages.ts';
import { choice, tick } from '../widgets/fields.ts';
import type { Content } from '../widgets/words.ts';

/** The Menu's settings, which apply at once. */
export function settingsFields(settings: Signal<Settings>): Content {
  const {
    menu,
    controls: { speeds },
  } = t();
  const { theme, speed, pauseForWars, faceToFace } = settings.value;
  return [
    tick({
      label: menu.faceToFace,
      note: menu.faceToFaceNote,
      checked: faceToFace,
      change: (faceToFace) => update(settings, { faceToFace }),
    }),
    tick({
      label: menu.pauseForWars,
      note: menu.pauseForWarsNote,
      checked: pauseForWars,
      change: (pauseForWars) => update(settings, { pauseForWars }),
    }),
    choice({
      label: menu.speed,
      values: SPEEDS,
      value: speed,
      words: (each) => speeds[each],
      change: (speed) => update(settings, { speed }),
    }),
    choice({
      label: menu.language,
      values: LANGUAGES,
      value: t().language as Language,
      words: (each) => LANGUAGE_NAMES[each],
      change: (language) => update(settings, { language }),
    }),
    choice({
      label: menu.theme,
      values: THEMES,
      value: theme,
      words: (each) => menu.themes[each],
      change: (theme) => update(settings, { theme }),
    }),
  ];
}
