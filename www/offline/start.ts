// Runs before the site: says so if the browser cannot run the engine, and keeps the site available offline.

import { isSupported } from "tagfall";
import "./notice.css";
import { keepOffline } from "./update.svelte";

function explainMissingWasm(): void {
  const notice = document.createElement("p");
  notice.className = "unsupported-notice";
  notice.setAttribute("role", "alert");
  notice.textContent =
    "Tagfall needs WebAssembly with SIMD, which this browser lacks or has turned off. Update the browser, or turn " +
    "off its lockdown or enhanced security mode for this site. The lessons can be read, but their figures will not run.";
  document.body.prepend(notice);
}

if (!isSupported()) explainMissingWasm();
if (import.meta.env.PROD && "serviceWorker" in navigator) {
  // A private window or an embedding page may refuse, and the site then works online.
  keepOffline(navigator.serviceWorker).catch(console.warn);
}
