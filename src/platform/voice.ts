import { computed, signal, type ReadonlySignal } from '@preact/signals-core';

/** Says something, in place of whatever it was saying. */
export type Voice = (text: string, onEnd?: () => void) => void;

type Browser = Pick<
  typeof window,
  'navigator' | 'addEventListener' | 'speechSynthesis' | 'SpeechSynthesisUtterance'
>;

/** Apple lists these first, and calls every voice the default. */
const ROBOTIC = /eloquence|speech\.synthesis\.voice/i;

/** A voice for a language, or null. Only the device's own will do, since others send the words away. */
export function ownVoice(browser: Browser, language: () => string): ReadonlySignal<Voice | null> {
  const speech = browser.speechSynthesis as SpeechSynthesis | undefined;
  if (!speech) return signal(null);
  const voices = signal(speech.getVoices());
  speech.addEventListener('voiceschanged', () => (voices.value = speech.getVoices()));

  // iOS drops all speech until some is asked for as a finger lifts, and a pile flips as it lands.
  let hasSpoken = false;
  let sayAgain = (): void => {};
  for (const type of ['touchend', 'click'])
    browser.addEventListener(type, () => hasSpoken || sayAgain());

  return computed(() => {
    const voice = bestVoice(voices.value, language(), browser.navigator.languages);
    if (!voice) return null;
    return function say(text, onEnd) {
      sayAgain = () => say(text, onEnd);
      speech.cancel();
      if (hasSpoken && !text) return;
      const words = new browser.SpeechSynthesisUtterance(text);
      words.onstart = () => (hasSpoken = true);
      words.onend = onEnd ?? null;
      speech.speak(Object.assign(words, { voice, lang: voice.lang, rate: 0.9 }));
    };
  });
}

/** A natural voice before a robotic one, then one of the browser's region, then the default. */
function bestVoice(
  voices: readonly SpeechSynthesisVoice[],
  language: string,
  wanted: readonly string[],
): SpeechSynthesisVoice | undefined {
  const partsOf = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);
  // A bare "fr" stands for France.
  const regions = wanted.map((tag) => partsOf(tag).at(-1));
  const distance = ({ lang }: SpeechSynthesisVoice): number => {
    const place = regions.indexOf(partsOf(lang).at(-1));
    return place < 0 ? regions.length : place;
  };
  return voices
    .filter(({ localService, lang }) => localService && partsOf(lang)[0] === language)
    .sort(
      (one, other) =>
        Number(ROBOTIC.test(one.voiceURI)) - Number(ROBOTIC.test(other.voiceURI)) ||
        distance(one) - distance(other) ||
        Number(other.default) - Number(one.default),
    )[0];
}
