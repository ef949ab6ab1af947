// The Vite plugins that make the built site strict and installable. They run at build time.

import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // Formulas and charts set `style` attributes, and saving a figure draws it from a data: address.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** The page carries its own policy, since many static hosts cannot set headers. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: "content-security-policy",
    apply: "build",
    transformIndexHtml: () => [
      { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY }, injectTo: "head-prepend" },
    ],
  };
}

export function offline(): Plugin[] {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "www/offline",
    filename: "service-worker.ts",
    injectRegister: false,
    injectManifest: {
      rollupFormat: "iife",
      // Everything but the older font formats, which no browser with SIMD asks for, and the encoder, which is
      // fetched on a click.
      globPatterns: ["**/*"],
      globIgnores: ["**/*.{woff,ttf}", "encoder/**"],
      maximumFileSizeToCacheInBytes: 20_000_000,
    },
    manifest: {
      name: "Tagfall",
      short_name: "Tagfall",
      description: "Tag text against a taxonomy of thousands of labels, and see each step of how it works.",
      theme_color: "#faf6ee",
      background_color: "#faf6ee",
      icons: ["any", "maskable"].map((purpose) => ({
        src: "app-icon.png",
        sizes: "512x512",
        type: "image/png",
        purpose,
      })),
    },
  });
}
