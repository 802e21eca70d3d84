import { STANDARD, type HouseRules } from '../../rules/house-rules.ts';

/** Each compares the standard game with one house rule, and says where to find the answer. */
export interface Question {
  readonly text: string;
  readonly lookAt: string;
  readonly ruleSets: readonly HouseRules[];
}

function question(text: string, change: Partial<HouseRules>, lookAt: string): Question {
  return { text, lookAt, ruleSets: [STANDARD, { ...STANDARD, ...change }] };
}

export const QUESTIONS = [
  question(
    'Does pick-up order matter?',
    { pickup: 'seat-order' },
    'Look at who wins, and at how many games never end.',
  ),
  question(
    'How much is an ace worth?',
    { aces: 'lose-to-two' },
    'Look at the wins by aces dealt. In B, a two beats an ace.',
  ),
  question(
    'Do smaller wars make longer games?',
    { 'face-down': 1 },
    'Look at the median, and at the long tail of each chart.',
  ),
  question(
    'How quick is a small deck?',
    { deck: '2-10' },
    'B has about two thirds of the cards. Does it take two thirds of the turns?',
  ),
];
