export type { EncoderSource } from "./encoder/files.js";
export type { Embed } from "./encoder/own.js";
export { TagfallError } from "./error.js";
export type {
  Branch,
  ExplainedTag,
  ExplainedWord,
  Explanation,
  Input,
  Label,
  Language,
  Learner,
  NeighbourEvidence,
  NodeExplanation,
  Rule,
  Shape,
  Step,
  Summary,
  Tag,
  TagOptions,
  Visit,
} from "./generated/tag/tagfall.js";
export { type LoadOptions, loadTagger } from "./load.js";
export type { FileSource } from "./source.js";
export type { Scope, Tagger } from "./tagger.js";
export { isSlip, isTypo } from "./typos.js";
export { isSupported, type WasmSource } from "./wasm/compile.js";
