export { TagfallError } from "../error.js";
export type {
  Audit,
  BatchProgress,
  BatchReport,
  Decider,
  Doubt,
  Doubtful,
  Judgement,
  Question,
  ReviewQueue,
  Rules,
  Suspect,
  TaggedRow,
  Tally,
} from "../generated/full/tagfall.js";
export { applyCorrections, findSuspects } from "./corrections.js";
export { commonNonAnswers, tagFile, type TagFileOptions, type TaggedFile } from "./tagFile.js";
