// Runs before the site: says so if the browser cannot run the engine, and keeps the site available offline.

import { isSupported } from "tagfall";
import "./notice.css";

function explainMissingWasm(): void {
  const notice = document.createElement("p");
  notice.className = "unsupported-notice";
  notice.setAttribute("role", "alert");
  notice.textContent =
    "Tagfall needs WebAssembly with SIMD, which this browser lacks or has turned off. Update the browser, or turn " +
    "off its lockdown or enhanced security mode for this site. The lessons can be read, but their figures will not run.";
  document.body.prepend(notice);
}

/** A new version downloads in the background, and takes over when the site is next opened: never during work. */
async function keepOffline(workers: ServiceWorkerContainer): Promise<void> {
  const waiting = (await workers.getRegistration())?.waiting;
  if (waiting) {
    workers.addEventListener("controllerchange", () => location.reload(), { once: true });
    waiting.postMessage("take over");
  }
  await workers.register("service-worker.js");
}

if (!isSupported()) explainMissingWasm();
if (import.meta.env.PROD && "serviceWorker" in navigator) {
  // A private window or an embedding page may refuse, and the site then works online.
  keepOffline(navigator.serviceWorker).catch(console.warn);
}
