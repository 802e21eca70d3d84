import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { bin } from '../../../package.json';
import { runProgram } from '../../../src/cli/check/run-program.ts';
import { play } from '../../support/student.js';
import { war } from '../../support/terminal.ts';

const running = (how) => ({
  runProgram: async (_, deal) => ({ output: play(deal, how), errors: '', cause: null, status: 0 }),
});

describe('war check', () => {
  it('says that a right program is right, and in which order it picks up', async () => {
    const { printed, failed } = await war(
      'check --face-down 1 -- mine',
      {},
      running({ pickup: 'high-first', faceDown: 1 }),
    );
    expect([printed[0], failed]).toEqual([
      expect.stringMatching(/^Right: .* --pickup high-first/),
      undefined,
    ]);
  });

  it('fails one that picks up otherwise than was asked, in one line of JSON', async () => {
    const { printed, failed } = await war(
      'check --pickup seat-order --json -- mine',
      {},
      running(),
    );
    expect([JSON.parse(printed), failed]).toMatchObject([
      { right: false, pickup: 'seat-order' },
      true,
    ]);
  });

  it.each([
    ['check', 'needs a command'],
    [
      'check --pickup shuffled -- mine',
      'choices are winner-first, loser-first, seat-order, as-played, high-first.',
    ],
    ['check --face-down 9 -- mine', '--face-down'],
    ['check --aces low -- mine', "unknown option '--aces'"],
    ['check -- no-such-command --json', 'Cannot run "no-such-command": no such file or directory.'],
  ])('refuses %s', async (args, cause) => {
    const { printed, refused } = await war(args, {}, { runProgram });
    expect([printed, refused]).toEqual([[], [expect.stringContaining(cause)]]);
  });

  it.each([
    [
      0,
      'console.log((await import("./test/support/student.js")).play(fs.readFileSync(0, "utf8")))',
    ],
    [1, 'for (;;) try { fs.writeSync(1, "/".repeat(9999)) } catch {}'],
  ])('ends with the status %i, as it is built', (status, code) => {
    const student = [
      process.execPath,
      '--input-type=module',
      '-e',
      `import fs from 'node:fs'; ${code}`,
    ];
    expect(spawnSync(process.execPath, [bin.war, 'check', '--', ...student]).status).toBe(status);
  });
});
