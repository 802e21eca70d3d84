// `npm run test:more` runs whatever has @more in its title, its group's or its engine's, and
// `npm test` runs the rest. Firefox leaves out whatever has @chromium.
import { defineConfig } from '@playwright/test';
import { findChromium, findFirefox, findWebKit } from '../../scripts/browsers.js';

/** With no graphics card, animation is most of a test's time, so only this spec has it. */
const ANIMATED = /motion\.spec/;

const WEBKIT = /webkit[\w-]*\.spec/;

const chromium = (still) => ({
  name: 'chromium',
  use: {
    launchOptions: { executablePath: findChromium() },
    reducedMotion: still ? 'reduce' : null,
  },
});

const firefox = (still) => ({
  name: 'firefox @more',
  grepInvert: /@chromium/,
  use: {
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: {
      executablePath: findFirefox(),
      firefoxUserPrefs: {
        // Playwright turns this off, which would let a page pass that is broken from disk.
        'security.fileuri.strict_origin_policy': true,
        'ui.prefersReducedMotion': Number(still),
        // Otherwise each test starts a process for its page, and spare ones that it never uses.
        'dom.ipc.keepProcessesAlive.file': 1,
        'dom.ipc.keepProcessesAlive.web': 4,
        'dom.ipc.processPrelaunch.enabled': false,
      },
    },
  },
});

export default defineConfig({
  outputDir: '../../test-results/browser',
  reporter: 'list',
  forbidOnly: true,
  workers: 2,
  fullyParallel: true,
  // Guards against a hang, not measures of speed.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 1000, height: 600 }, actionTimeout: 30_000 },
  projects: [
    ...(findWebKit() ? [{ name: 'webkit @more', testMatch: WEBKIT }] : []),
    ...[chromium, ...(findFirefox() ? [firefox] : [])].flatMap((engine) => [
      // These are too few to start a second browser for.
      { ...engine(false), testMatch: ANIMATED, workers: 1 },
      { ...engine(true), testIgnore: [ANIMATED, WEBKIT] },
    ]),
  ],
});
