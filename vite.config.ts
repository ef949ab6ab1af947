import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defaultClientConditions, defineConfig } from "vite";

export default defineConfig({
  // Relative addresses and no fallback page: the site runs from any folder of a static host.
  base: "./",
  appType: "mpa",
  publicDir: "www/public",
  plugins: [svelte()],
  // The site imports `tagfall` as any app would, and this condition leads its exports to their TypeScript.
  resolve: { conditions: ["tagfall-source", ...defaultClientConditions] },
  worker: { format: "es" },
  // The content security policy forbids data: addresses.
  build: { assetsInlineLimit: 0 },
  optimizeDeps: { entries: ["index.html", "www/**/*.{ts,svelte}"] },
  server: { watch: { ignored: ["**/target/**", "**/.toolchain/**"] } },
});
