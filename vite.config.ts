import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defaultClientConditions, defineConfig } from "vite";
import { contentSecurityPolicy, offline } from "./www/offline/plugins.ts";

export default defineConfig({
  // Relative addresses and no fallback page: the site runs from any folder of a static host.
  base: "./",
  appType: "mpa",
  publicDir: "www/public",
  plugins: [svelte(), contentSecurityPolicy(), offline()],
  // The site imports `tagfall` as any app would, and this condition leads its exports to their TypeScript.
  resolve: { conditions: ["tagfall-source", ...defaultClientConditions] },
  worker: { format: "es" },
  build: {
    // The content security policy forbids fonts at data: addresses.
    assetsInlineLimit: 0,
    // The full engine is one chunk, fetched when a page first needs it.
    chunkSizeWarningLimit: 3500,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  optimizeDeps: { entries: ["index.html", "www/**/*.{ts,svelte}"] },
  server: { watch: { ignored: ["**/target/**", "**/.toolchain/**"] } },
});
