import { execSync } from 'node:child_process';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test as base } from '@playwright/test';

export { expect };

export const SIZES = [
  { width: 320, height: 568 },
  { width: 375, height: 667 },
  { width: 667, height: 375 },
  { width: 1440, height: 900 },
];

export const WAR = '#p1=7,2,3,4,K,9&p2=7,5,6,8,Q,3';
export const DOUBLE_WAR = '#p1=7,2,3,4,9,2,3,4,A&p2=7,5,6,8,9,5,6,8,K';
export const SHORT_WAR = '#p1=7,2,A&p2=7,3,4,5,6,8';
export const FOUR = '#p1=7,2,3,4,K,9&p2=7,5,6,8,Q,3&p3=4,9,9,9,A&p4=2';
export const ENDLESS = '#p1=A,2&p2=3,K&pickup=seat-order';

export const address = (file) => pathToFileURL(file).href;

export async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** How many specs tests.html should have, by Vitest's count. */
export function portableSpecs() {
  // Counting loads every spec, so the engines share one count. Each run empties this folder.
  const kept = `${base.info().project.outputDir}/portable-specs.txt`;
  if (!existsSync(kept)) {
    const listed = execSync('npx vitest list --project portable --json', { maxBuffer: Infinity });
    // Another worker must not find the file empty.
    writeFileSync(`${kept}.${process.pid}`, String(JSON.parse(listed).length));
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return Number(readFileSync(kept, 'utf8'));
}

async function readDatabase() {
  const answer = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open('war'));
  const entries = await answer(database.transaction('entries').objectStore('entries').getAll());
  database.close();
  return Object.fromEntries(entries.map(({ key, value }) => [key, value]));
}

/** The game as a player finds things in it: by role and name. */
export class War {
  #clicks = 0;

  constructor(page) {
    this.page = page;
    this.status = page.getByRole('status');
    this.alert = page.getByRole('alert');
    this.dialog = page.getByRole('dialog');
    this.piles = page.getByRole('button', { name: /^Flip for/ });
    this.faces = page.getByRole('img', { name: / of (spades|hearts|diamonds|clubs)$/ });
  }

  button = (name) => this.page.getByRole('button', { name, exact: true });
  heading = (name) => this.page.getByRole('heading', { name, exact: true });
  field = (name) => this.page.getByLabel(name);

  async open(link = '', file = 'index.html') {
    await this.page.goto(address(file) + link);
    await this.page.waitForSelector('main');
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector('main');
  }

  async deal(link = '', names = ['Ada', 'Grace']) {
    if (link !== null) await this.open(link);
    for (const [seat, name] of names.entries())
      await this.field(`Player ${seat + 1} name`).fill(name);

    await this.press('Deal');
  }

  /** Presses a button wherever it is at this size: on the screen, or under Menu. */
  async press(name) {
    await expect(this.page.locator('.loading')).toHaveCount(0);
    if (!(await this.button(name).isVisible())) await this.click(this.button('Menu'));
    await this.click(this.button(name));
  }

  /** A test is quicker than a hand, so it moves on a little each time, or it would be double-clicking. */
  async click(control) {
    this.#clicks++;
    await control.click({ position: { x: 12 + 7 * (this.#clicks % 4), y: 20 } });
  }

  /** Opens a sheet, does something in it, and closes it. */
  async within(sheet, work) {
    await this.press(sheet);
    await work();
    await this.page.keyboard.press('Escape');
  }

  /** Stops the page's timers, until `page.clock.runFor` moves them on. */
  async stopClock() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
  }

  /** All that is in the database, by key. */
  stored = () => this.page.evaluate(readDatabase);

  async expectSaved(turn) {
    await expect.poll(async () => (await this.stored()).game?.cursor.turn).toBe(turn);
  }

  async expectTurn(number) {
    await expect(this.page.locator('.facts > :first-child')).toHaveText(
      new RegExp(`^Turn ${number}( of|$)`),
    );
  }

  async flip(times = 1) {
    for (let flip = 0; flip < times; flip++)
      await this.click(this.page.getByRole('button', { name: /^Flip (both|all)$/ }));
  }

  async expectHeld(...counts) {
    for (const [seat, count] of counts.entries()) {
      const name = new RegExp(`, ${count} ${count === 1 ? 'card' : 'cards'}$`);
      await expect(this.piles.nth(seat)).toHaveAttribute('aria-label', name);
    }
  }

  expectOnePage = () => this.expectPages(1);

  async expectPages(count) {
    for (const format of ['A4', 'Letter']) {
      const pdf = await this.page.pdf({ format });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(count);
    }
  }

  /** Call this before looking at pixels or colours. It lasts until the next page load. */
  async paint() {
    await this.page.evaluate(() => void (document.adoptedStyleSheets = []));
  }

  /** Ends every animation, so that colours and places are the final ones. */
  async settle() {
    await this.page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
  }
}

/** The page is laid out, pressed and animated as ever, and only its pixels are not worked out. */
function leaveUnpainted() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('@media screen { html, dialog, ::backdrop { opacity: 0 } }');
  document.adoptedStyleSheets = [sheet];
}

/** The speaker waits for the page to be touched, and a still page never says that it was. */
function leaveSilent() {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches)
    Object.defineProperty(navigator.userActivation, 'hasBeenActive', { value: false });
}

/** The real print dialog would block `page.pdf`, so Print only counts its presses. */
function countPrints() {
  window.prints = 0;
  window.print = () => window.prints++;
}

export const test = base.extend({
  // Pixels that nobody looks at are about a sixth of a test's time, and sounds up to a tenth.
  context: async ({ context, headless }, use) => {
    for (const script of [countPrints, ...(headless ? [leaveUnpainted, leaveSilent] : [])])
      await context.addInitScript(script);
    await use(context);
  },

  // A test also fails if the page logs an error or reaches for the network.
  war: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => /^(http|ws)/.test(request.url()) && faults.push(request.url()));
    await use(new War(page));
    expect(faults).toEqual([]);
  },
});
