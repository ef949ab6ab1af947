// Apart from the other builds, so that an app which imports only `tagfall/feedback` is bundled without this one.

import { compile, once } from "./compile.js";

export const compileTagOnly = once((given) => compile(() => import("../generated/tag/tag-wasm.js"), given));
