// Stores the whole site on the first visit, and serves it from then on. A new version takes over as soon as it is
// stored, so that a reload brings it. Tabs that are open keep running the old one.

import { clientsClaim } from "workbox-core";
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** The part of a service worker's scope that is used here. Its own types clash with those of the page. */
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: { includeUncontrolled: true }): Promise<{ id: string; url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: LifeEvent) => void): void;
};
type LifeEvent = Event & { waitUntil(work: Promise<unknown>): void };

const { scope } = self.registration;
/** The files here have a hash in their names, so those of two versions never clash. */
const isAsset = (url: string) => url.startsWith(`${scope}assets/`);
/** A cache of old assets is named by this and by the ids of the tabs that may ask for them. */
const RETIRED = `retired ${scope} `;

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

/** An open tab may yet ask for a page or a worker of its own version, which the server no longer has. */
async function retireOldAssets(): Promise<void> {
  const clients = await self.clients.matchAll({ includeUncontrolled: true });
  const tabs = clients.filter(({ url }) => url.startsWith(scope)).map(({ id }) => id);
  for (const name of await caches.keys()) {
    if (name.startsWith(RETIRED) && !tabs.some((id) => name.includes(id))) await caches.delete(name);
  }
  const [stored, retired] = [await caches.open(precache.strategy.cacheName), await caches.open(RETIRED + tabs.join())];
  for (const { url } of await stored.keys()) {
    const old = isAsset(url) && !precache.getCacheKeyForURL(url) && (await stored.match(url));
    if (old) await retired.put(url, old);
  }
}

self.addEventListener("install", (event) => event.waitUntil(precache.install(event).then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(retireOldAssets().then(() => precache.activate(event))));
clientsClaim();

// A link that went through a mail program or a course platform may have gained a query.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
registerRoute(
  ({ url }) => isAsset(url.href),
  async ({ request }) => (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request),
);
