// The sounds, worked out sample by sample. Times are in seconds.
import { endingOf } from '../controller/play/match.ts';
import type { Frame } from '../controller/playback/frames.ts';
import { winnerOf } from '../rules/ending.ts';
import { drawBelow, newStream } from '../rules/random.ts';

export const SAMPLE_RATE = 24_000;

/** A wave that begins at a time, and lasts a while. */
type Tone = readonly [start: number, length: number, wave: (time: number) => number];

/** Noise, from a dull thud near 0 to a hiss at 1. */
function noise(brightness: number): () => number {
  const stream = newStream(1);
  let level = 0;
  return () => (level += brightness * (drawBelow(stream, 2001) / 1000 - 1 - level));
}

const sine = (turns: number): number => Math.sin(2 * Math.PI * turns);

function snap(start: number, brightness = 0.7): Tone {
  const next = noise(brightness);
  return [start, 0.07, (time) => 0.5 * next() * Math.exp(-70 * time)];
}

function swish(start: number, length: number): Tone {
  const next = noise(0.3);
  return [start, length, (time) => 0.16 * next() * sine(time / length / 2) ** 2];
}

/** A thump whose pitch falls. */
function drum(start: number, loudness: number): Tone {
  return [
    start,
    0.3,
    (time) => loudness * sine(105 * time + 3 * (1 - Math.exp(-30 * time))) * Math.exp(-16 * time),
  ];
}

function tune(gap: number, ...notes: number[]): Tone[] {
  const bell = (hertz: number) => (time: number) =>
    0.13 *
    (sine(hertz * time) + 0.3 * sine(2 * hertz * time)) *
    Math.min(1, time * 200) *
    Math.exp(-11 * time);
  return notes.map((hertz, place) => [place * gap, 0.5, bell(hertz)]);
}

function patter(count: number, gap: number, brightness: number): Tone[] {
  return Array.from({ length: count }, (_, place) => snap(place * gap, brightness));
}

const SOUNDS = {
  deal: () => patter(12, 0.055, 0.45),
  shuffle: () => [...patter(18, 0.02, 0.6), swish(0.35, 0.2)],
  down: () => [snap(0, 0.25), drum(0, 0.35)],
  hush: () => patter(14, 0.028, 0.12),
  flip: () => [snap(0), snap(0.25, 0.3)],
  sweep: () => [snap(0), swish(0.02, 0.26), snap(0.25, 0.3)],
  war: () => [
    drum(0, 0.45),
    drum(0.13, 0.45),
    drum(0.26, 0.6),
    snap(0.26),
    ...tune(0.13, 196, 196, 294),
  ],
  take: () => tune(0.07, 440, 587),
  haul: () => tune(0.08, 392, 494, 587, 784),
  reveal: () => [swish(0, 0.25), ...patter(4, 0.05, 0.5)],
  win: () => tune(0.13, 523, 659, 784, 1047, 784, 1047),
  draw: () => tune(0.18, 392, 330, 392),
} satisfies Record<string, () => Tone[]>;

export type Sound = keyof typeof SOUNDS;
export const SOUND_NAMES = Object.keys(SOUNDS) as readonly Sound[];

/** Looking back is silent. */
export function soundOf({ kind, match, sweeps }: Frame): Sound | null {
  if (kind === 'jump' || kind === 'rest') return null;
  if (['take', 'haul'].includes(kind) && match.game.turn(match.cursor.turn)?.taker === null)
    return null;
  if (kind === 'flip' && sweeps && match.cursor.turn > 0) return 'sweep';
  if (kind !== 'end') return kind;
  const ending = endingOf(match);
  return ending && winnerOf(ending) !== null ? 'win' : 'draw';
}

export function samplesOf(sound: Sound): Float32Array<ArrayBuffer> {
  const tones: Tone[] = SOUNDS[sound]();
  const count = (seconds: number): number => Math.floor(seconds * SAMPLE_RATE);
  const samples = new Float32Array(
    Math.max(...tones.map(([start, length]) => count(start) + count(length))),
  );
  for (const [start, length, wave] of tones) {
    const part = samples.subarray(count(start), count(start) + count(length));
    part.forEach((level, place) => (part[place] = level + wave(place / SAMPLE_RATE)));
  }
  return samples;
}
