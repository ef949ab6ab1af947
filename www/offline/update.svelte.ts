/** Whether a reload would bring a newer version of the site. */
export const update = $state({ isReady: false });

/** Keeps the site available offline, and up to date. Nothing here reloads the page: that is the visitor's to do. */
export async function keepOffline(workers: ServiceWorkerContainer): Promise<void> {
  // The first worker to take charge of a page has that page's own version.
  let hadWorker = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    update.isReady = hadWorker;
    hadWorker = true;
  });
  const registration = await workers.register("service-worker.js");
  // An installed app may stay open for weeks, and a browser looks for a new version only as a page loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(console.warn);
  });
}
