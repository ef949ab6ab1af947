// Stores the whole site on the first visit, and serves it from then on.

import { clientsClaim } from "workbox-core";
import { precacheAndRoute, type PrecacheEntry } from "workbox-precaching";

/** The part of a service worker's scope that is used here. Its own types clash with those of the page. */
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: { includeUncontrolled: true }): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  onmessage: (event: { waitUntil(work: Promise<void>): void }) => void;
};

// A link that went through a mail program or a course platform may have gained a query.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

/** Taking over deletes the old version's files, which another open tab may yet ask for. */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
}

self.onmessage = (event) => event.waitUntil(takeOverIfAlone());
