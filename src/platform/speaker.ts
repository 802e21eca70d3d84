import { SAMPLE_RATE, samplesOf, SOUND_NAMES, type Sound } from './sounds.ts';

const buffers = new Map<Sound, AudioBuffer>();
let audio: AudioContext | undefined;

/** A job for each sound, since working one out would hold up the first move that makes it. */
export const SOUND_JOBS = SOUND_NAMES.map((sound) => () => bufferOf(sound));

/** Call it as a finger lifts or a key goes down. On iOS nothing else may start the sound. */
export function wakeSpeaker(): void {
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
}

export function play(sound: Sound): void {
  // Sounds given to a sleeping context would all come at once when it woke.
  if (!audio || (audio.state !== 'running' && sound !== 'deal')) return;
  const source = new AudioBufferSourceNode(audio, { buffer: bufferOf(sound) });
  source.connect(audio.destination);
  source.start();
  if (sound === 'war' && 'vibrate' in navigator) navigator.vibrate([40, 90, 40, 90, 120]);
}

function bufferOf(sound: Sound): AudioBuffer {
  const known = buffers.get(sound);
  if (known) return known;
  const samples = samplesOf(sound);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  buffers.set(sound, buffer);
  return buffer;
}
