import { defineConfig } from '@playwright/test';
import { findChromium, findFirefox } from '../../scripts/browsers.js';

const chromium = { name: 'chromium', use: { launchOptions: { executablePath: findChromium() } } };

const firefox = {
  name: 'firefox',
  grepInvert: /@chromium/,
  use: {
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: {
      executablePath: findFirefox(),
      // Playwright turns this off, which would let a page pass that is broken from disk.
      firefoxUserPrefs: { 'security.fileuri.strict_origin_policy': true },
    },
  },
};

export default defineConfig({
  outputDir: '../../test-results',
  reporter: 'list',
  forbidOnly: true,
  workers: 2,
  // Guards against a hang, not measures of speed.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 1440, height: 900 }, actionTimeout: 30_000 },
  projects: findFirefox() ? [chromium, firefox] : [chromium],
});
