import type { Tag } from "tagfall";
import type { Suspect } from "tagfall/records";
import type { Cutoff, Document, ReadOptions, Report, Settings, TaxonomyOptions } from "tagfall/train";
import type { Correction, Decisions } from "./history";

/** The labelled files, and how to read them. */
export interface Data {
  files: File[];
  /** Set when the files are those of a folder, each named by its path. */
  folder?: string;
  reading: ReadOptions;
  /** By name, the files after the first that are read in a way of their own. */
  ownReadings?: Record<string, ReadOptions | undefined>;
  taxonomyFile?: File;
  taxonomyReading: TaxonomyOptions;
}

/** What a sentence encoder is used for. */
export interface Meaning {
  role: "teacher" | "encoder";
  /** What a teacher labels, if not the data's own records that have no label. */
  unlabelled?: File;
}

/** Everything that a model is made from. */
export interface Recipe {
  data: Data;
  settings: Settings;
  corrections: Correction[];
  meaning?: Meaning;
}

export interface TrainedModel {
  file: File;
  report: Report;
  /** The key of its recipe, which tells whether it is out of date. */
  recipe: string;
  firstCutoff: number;
  seconds: number;
  suggestsEncoder?: boolean;
}

/** A model whose scores were fitted to a coded sample of the file to be tagged. */
export interface Calibration {
  /** The key of that model and that file. */
  subject: string;
  sample: Document[];
  file: File;
  /** How the sample fared under the new scores. */
  cutoffs: Cutoff[];
  /** The new scores need a cut-off of their own. */
  cutoff: number;
}

/** All of a piece of work but its decisions. It is never changed in place: saving tells changed fields by their identity. */
export interface Fields extends Omit<Recipe, "corrections"> {
  name: string;
  /** The model for work in this tab, which keeps every word. */
  model?: TrainedModel;
  /** The model to give away, without rare words. */
  sharedModel?: TrainedModel;
  suspects?: Suspect[];
  isPublic: boolean;
  cutoff?: number;
  nonAnswers?: string;
  /** The file to be tagged. */
  records?: { file: File; reading: ReadOptions };
  calibration?: Calibration;
}

export type Project = Fields & Decisions;

export const emptyFields = (): Fields => ({
  name: "",
  data: { files: [], reading: {}, taxonomyReading: {} },
  settings: {},
  isPublic: false,
});

export const recipeOf = ({ data, settings, corrections, meaning }: Project): Recipe => ({
  data,
  settings,
  corrections,
  meaning,
});

/** A file's own choices replace those of the first file, but for what is said of all the labels. */
export function readingOf({ reading, ownReadings = {} }: Data, file?: File): ReadOptions {
  const own = file && Object.hasOwn(ownReadings, file.name) ? ownReadings[file.name] : undefined;
  return own ? { ...own, hierarchy: reading.hierarchy, ignoreLabels: reading.ignoreLabels } : reading;
}

export const hasData = ({ files, taxonomyFile }: Data) => files.length > 0 || taxonomyFile !== undefined;

/** Equal for equal plain data and the same files. */
export function keyOf(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part instanceof File ? [part.name, part.size, part.lastModified] : part,
  );
}

export const isCurrent = (model: TrainedModel | undefined, project: Project) =>
  model?.recipe === keyOf(recipeOf(project));

export const correctionsLearnedBy = (model: TrainedModel) => (JSON.parse(model.recipe) as Recipe).corrections;

/** The nearest branch above a label that says more than the label's own name. */
export const branchOf = ({ name, path }: Tag) => path.findLast((above) => above.toLowerCase() !== name.toLowerCase());
