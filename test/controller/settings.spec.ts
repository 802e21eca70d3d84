import { describe, expect, it } from 'vitest';
import { FIRST_SETTINGS, nextGame } from '../../src/controller/settings.ts';

describe('the settings', () => {
  it('keep what is for the next game apart from what applies at once', () => {
    const next = nextGame({ ...FIRST_SETTINGS, computer: true });
    expect(next.computer).toBe(true);
    expect(next).not.toHaveProperty('theme');
  });
});
