/** Each shows one thing under the standard rules, within a dozen steps of the flowchart. */
export const EXAMPLES = {
  war: '8 2 5 J K\n8 3 6 9 Q',
  doubleWar: '8 2 5 J 4 7 3 10 A\n8 3 6 9 4 2 Q 5 K',
  shortWar: '8 3 K\n8 2 9 4 J 6',
  lastCard: '8\n8 3 K',
  draw: '8 3 Q\n8 5 Q',
  endless: 'K 3\n3 Q 3',
};

/** Equal pairs tie however they are scored. Maths has no short wars, and always ends. */
export const MATHS_EXAMPLES = {
  war: '3 5 9 2\n3 5 4 3',
  doubleWar: '3 5 6 7 9 2\n3 5 6 7 4 3',
  lastCard: '3 5\n3 5 9 2',
  draw: '3 5 6 7\n3 5 6 7',
};
