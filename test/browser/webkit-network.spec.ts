// iOS may end the network process of a hidden page, and the database's connection with it.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { launchWebKit } from './webkit-driver.ts';

/**
 * WebDriver does not outlive that process, so the page says what it shows, and asks what to press.
 * A request may fail or hang as the process ends, so the page asks by number until it has pressed.
 */
async function reportAndPress() {
  const pressed = Number(window.name); // This lasts through a reload.
  const query = new URLSearchParams({ pressed, shown: document.body.innerText });
  const name = await fetch(`/shows?${query}`, { signal: AbortSignal.timeout(2000) })
    .then((answer) => answer.text())
    .catch(() => '');
  const button = [...document.querySelectorAll('button')].find((each) => each.innerText === name);
  if (name && button) {
    window.name = pressed + 1;
    button.click();
  }
  setTimeout(reportAndPress, 200);
}

// eslint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this.
test('with the network process ended, Reload is offered, and loses no flip', async ({}, {
  outputDir,
}) => {
  const page = readFileSync('dist/war.html', 'utf8').replace(/<meta\s+http-equiv[^>]*>/, '');
  const toPress = [];
  let shown = '';
  const server = createServer(({ url }, answer) => {
    const [path, query] = url.split('?');
    answer.setHeader('content-type', 'text/html');
    if (path !== '/shows') return answer.end(`${page}<script>(${reportAndPress})()</script>`);
    const said = new URLSearchParams(query);
    shown = said.get('shown');
    answer.end(toPress[said.get('pressed')]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const press = (name, expected) => (
    toPress.push(name),
    expect.poll(() => shown).toMatch(expected)
  );

  const webkit = await launchWebKit(outputDir);
  try {
    await webkit.call('/url', { url: `http://127.0.0.1:${server.address().port}/#deal=12345` });
    await expect.poll(() => shown).toMatch('Deal');
    await press('Deal', 'Turn 1');
    await press('Flip both', '10 beats 2');
    webkit.endNetworkProcess();
    await press('Flip both', /not being saved.*lost/);
    await press('Reload', /^(?![^]*not being saved)[^]*Turn 2/);
  } finally {
    webkit.stop();
    server.close().closeAllConnections();
  }
});
