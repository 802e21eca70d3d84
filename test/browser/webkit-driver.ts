// Playwright can drive only its own build of WebKit, so this speaks WebDriver to the system's.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { findWebKit } from '../../scripts/browsers.js';
import { address } from './fixtures.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKit on a screen of its own, with empty storage kept in `home`. */
export async function launchWebKit(home) {
  const port = await freePort();
  const env = {
    ...process.env,
    XDG_DATA_HOME: home,
    XDG_CACHE_HOME: home,
    // This screen has no graphics card, and painting through a simulated one takes twice as long.
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  };
  const screen = ['-a', '-s', '-screen 0 1600x1400x24'];
  const driver = spawn(
    'xvfb-run',
    [...screen, findWebKit(), '--host=127.0.0.1', `--port=${port}`],
    { env, detached: true, stdio: 'ignore' },
  );
  const stop = () => process.kill(-driver.pid);
  const call = async (path, body, method = body ? 'POST' : 'GET') => {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => call('/status')).toPass({ timeout: 30_000, intervals: [100] });
    const { sessionId } = await call('/session', { capabilities: {} });
    return new WebKit(
      (path, ...rest) => call(`/session/${sessionId}${path}`, ...rest),
      stop,
      driver.pid,
    );
  } catch (error) {
    stop();
    throw error;
  }
}

class WebKit {
  #presses = 0;

  constructor(call, stop, group) {
    this.group = group;
    this.stop = stop;
    this.call = call;
    this.close = () => call('', undefined, 'DELETE').finally(stop);
  }

  /** Ends this browser's network process, which holds its databases, as iOS does to a hidden page. */
  endNetworkProcess() {
    const id = execFileSync('pgrep', ['-g', String(this.group), '-f', 'WebKitNetworkProcess']);
    process.kill(Number(id), 'SIGKILL');
  }

  /** Runs a function in the page. */
  run = (script, ...args) =>
    this.call('/execute/sync', { script: `return (${script})(...arguments)`, args });

  text = (selector) =>
    this.run(
      (selector) => document.querySelector(selector)?.textContent.replace(/\s+/g, ' ').trim() ?? '',
      selector,
    );

  expectText = (selector, text, timeout) =>
    expect.poll(() => this.text(selector), { timeout }).toMatch(text);

  boxes = (selector) =>
    this.run(
      (selector) =>
        [...document.querySelectorAll(selector)].map((each) =>
          each.getBoundingClientRect().toJSON(),
        ),
      selector,
    );

  async resize({ width, height }) {
    const bars = await this.run(() => outerHeight - innerHeight);
    await this.call('/window/rect', { x: 0, y: 0, width, height: height + bars });
    await expect.poll(() => this.run(() => innerWidth)).toBe(width);
  }

  async open(link = '', file = 'index.html') {
    await this.call('/url', { url: 'about:blank' });
    await this.call('/url', { url: address(file) + link });
    await this.expectText('main', /./);
  }

  clickAt({ x, y }) {
    const actions = [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    return this.call('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  /** Clicks the button that is showing whose name starts like this. */
  async press(name) {
    const find = (name) => {
      const within = document.querySelector('dialog[open]') ?? document;
      const button = [...within.querySelectorAll('button')].find(
        (each) => each.offsetWidth && (each.ariaLabel ?? each.textContent).trim().startsWith(name),
      );
      button?.scrollIntoView({ block: 'nearest' });
      const box = button?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    await expect.poll(() => this.run(find, name), name).toBeTruthy();
    // A little further on each time, or it would be double-clicking.
    const { x, y } = await this.run(find, name);
    await this.clickAt({ x: x + 7 * ((this.#presses++ % 3) - 1), y });
  }

  screenshot = async () => PNG.sync.read(Buffer.from(await this.call('/screenshot'), 'base64'));
}

/** The share of a box's pixels that pass a test. WebKit reports a box even where it paints none. */
export function shareOf(picture, { x, y, width, height }, passes) {
  const [columns, rows] = [Math.floor(width), Math.floor(height)];
  let passed = 0;
  for (let pixel = 0; pixel < columns * rows; pixel++) {
    const at =
      4 *
      ((Math.ceil(y) + Math.floor(pixel / columns)) * picture.width +
        Math.ceil(x) +
        (pixel % columns));
    passed += Number(passes(picture.data.subarray(at, at + 3)));
  }
  return passed / (columns * rows);
}
