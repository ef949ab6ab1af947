// Writes a wasm file, gzipped, as a JavaScript module: embed-wasm.js WASM MODULE [--smallest]

import { gzipAsync as zopfli } from "@gfx/zopfli";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const [wasm, module, smallest] = process.argv.slice(2);
const bytes = readFileSync(wasm);
// Zopfli writes ordinary gzip, 4% smaller and a hundred times slower.
const packed = smallest ? Buffer.from(await zopfli(bytes, { numiterations: 5 })) : gzipSync(bytes, { level: 9 });
writeFileSync(`${module}.js`, `export default "${packed.toString("base64")}";\n`);
writeFileSync(`${module}.d.ts`, "declare const base64: string;\nexport default base64;\n");
