// Keeps the staff app's own files, so that it opens offline. The build writes the three globals in.
/* global FILES, WORDS, VERSION */
const cacheName = `daybook-${VERSION}`;
// Of the eight languages, only the one in use is kept.
const files = [...FILES, ...WORDS[new URLSearchParams(self.location.search).get('language')]];

self.addEventListener('install', (event) => {
  event.waitUntil(
    caches
      .open(cacheName)
      .then((cache) => cache.addAll(['/', ...files]))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener('activate', (event) => {
  const dropOld = async () =>
    Promise.all(
      (await caches.keys()).filter((name) => name !== cacheName).map((name) => caches.delete(name)),
    );
  event.waitUntil(dropOld().then(() => self.clients.claim()));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const saved = (path) => caches.match(path, { ignoreVary: true });
  if (files.includes(pathname)) {
    event.respondWith(saved(pathname).then((response) => response ?? fetch(request)));
  } else if (
    request.mode === 'navigate' &&
    !/^\/(api|book|images|healthz|unsubscribe)\b/.test(pathname)
  ) {
    // A proxy answers 502 for a server that is down.
    event.respondWith(
      fetch(request).then(
        async (response) => (response.status >= 502 && (await saved('/'))) || response,
        () => saved('/'),
      ),
    );
  }
});
