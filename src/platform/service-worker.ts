// Keeps the hosted game for use with no network. The build writes it twice: as sw-RELEASE.js, which the
// page registers and no later upload touches, and as sw.js, which says what the latest release is.

// The build puts these in front.
declare const RELEASE: string;
/** The hash of each file to keep, by its name. The page has none, since a host may change it. */
declare const FILES: Readonly<Record<string, string>>;

// The DOM's types and a worker's cannot both be loaded, so these are the few that it uses.
interface WorkerEvent {
  readonly request: Request;
  readonly data: unknown;
  readonly source: { postMessage(message: string): void };
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, hear: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
/** Other sites on this host, and other copies of War, have caches too. */
const OURS = `war ${scope} `;
const CACHE = OURS + RELEASE;
const KEPT = ['index.html', ...Object.keys(FILES)];

function download(file: string): Promise<Response> {
  // The query gets past a host's own cache, which may still have an earlier answer.
  return fetch(`${scope}${file}?${Date.now()}`, {
    cache: 'no-store',
    integrity: FILES[file] ?? '',
  });
}

/** Fails unless the host has the very file of this release, and all of it. */
async function keep(file: string): Promise<void> {
  const response = await download(file);
  // The page names its release in its last script tag.
  const isWhole =
    file in FILES || new RegExp(`${RELEASE}.*</script>`).test(await response.clone().text());
  if (!isWhole) throw new Error(`${file} is not from release ${RELEASE}.`);
  // A copy, since a browser will not open a page that is marked as redirected.
  await (await caches.open(CACHE)).put(scope + file, new Response(response.body, response));
}

/** No worker may answer for its address less the last slash, but a browser keeps a host's redirect. */
function learnRedirect(): Promise<unknown> {
  return fetch(scope.slice(0, -1), { redirect: 'manual' }).catch(() => {});
}

/** The page comes last, so that a cache which has it has everything. */
async function fillCache(): Promise<void> {
  await Promise.all([...Object.keys(FILES).map(keep), learnRedirect()]);
  await keep('index.html');
}

async function answer(event: WorkerEvent, file: string): Promise<Response> {
  const kept = await caches.match(scope + file, { cacheName: CACHE });
  // Any other page on this host can delete the cache. The page's request fills it, once for all the files.
  if (!kept && file === 'index.html') event.waitUntil(fillCache());
  return kept ?? fetch(event.request);
}

/** A page of the release before may still be open, and ask for one of its own parts. */
async function answerOlderPage({ request }: WorkerEvent): Promise<Response> {
  return (await caches.match(request)) ?? fetch(request);
}

async function takeOver(): Promise<void> {
  const isOlder = (name: string): boolean => name.startsWith(OURS) && name !== CACHE;
  // A refused release leaves a cache with no page in it.
  const older = (await caches.keys()).filter(isOlder);
  const pages = await Promise.all(
    older.map((cacheName) => caches.match(`${scope}index.html`, { cacheName })),
  );
  const last = older.findLast((_, place) => pages[place]);
  await Promise.all(older.filter((name) => name !== last).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The release that the host has, if its worker is whole there. Otherwise this one. */
async function latestRelease(): Promise<string> {
  const read = async (file: string): Promise<string> => (await download(file)).text();
  try {
    const latest = await read('sw.js');
    const release = /RELEASE = '(\w+)'/.exec(latest)?.[1] ?? RELEASE;
    return release !== RELEASE && (await read(`sw-${release}.js`)) === latest ? release : RELEASE;
  } catch {
    return RELEASE;
  }
}

worker.addEventListener('install', (event) => event.waitUntil(fillCache()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));

worker.addEventListener('message', (event) => {
  if (event.data === 'take over') void worker.skipWaiting();
  else event.waitUntil(latestRelease().then((release) => event.source.postMessage(release)));
});

worker.addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/[?#].*/s, '').replace(/\/$/, '/index.html');
  const file = KEPT.find((each) => scope + each === address);
  if (file) event.respondWith(answer(event, file));
  else if (address.startsWith(`${scope}parts/`)) event.respondWith(answerOlderPage(event));
});
