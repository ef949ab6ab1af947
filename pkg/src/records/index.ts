export { TagfallError } from "../error.js";
export type {
  Audit,
  BatchProgress,
  BatchReport,
  Decider,
  Doubt,
  Doubtful,
  Drawn,
  Judgement,
  Question,
  Rescaled,
  Review,
  ReviewOptions,
  ReviewQueue,
  RowQuery,
  Rules,
  Suspect,
  TaggedRow,
  Tally,
} from "../generated/full/tagfall.js";
export { applyCorrections, findSuspects } from "./corrections.js";
export { type HeldRecords, holdRecords, type RecordsOptions } from "./held.js";
export { commonNonAnswers } from "./nonAnswers.js";
export { tagFile, type TagFileOptions, type TaggedFile } from "./tagFile.js";
