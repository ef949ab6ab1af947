import type { Input, Tag } from "tagfall";
import type { Suspect } from "tagfall/records";
import type { Cutoff, Document, ReadOptions, Report, Settings, TaxonomyOptions } from "tagfall/train";
import type { Correction, Decisions } from "./history";
import { plainKeyOf } from "./text";

/** The name of the taxonomy that is made of a typed list. */
export const TYPED_LABELS = "typed-labels.csv";

/** A file of records that needs no labels, and how to read it. */
export interface Uncoded {
  file: File;
  reading: ReadOptions;
}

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
  /** The file that a person codes from nothing. */
  uncoded?: Uncoded;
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
  /** With an uncoded file, its texts that were drawn at random. They measure the model, and so are not among `corrections`. */
  sample?: Correction[];
}

export interface TrainedModel {
  file: File;
  report: Report;
  /** The key of its recipe, which tells whether it is out of date. */
  recipe: string;
  firstCutoff: number;
  seconds: number;
  suggestsEncoder?: boolean;
  /** The size of the random sample that its scores and its estimate come from, if they do. */
  sampled?: number;
}

/** A model whose scores were fitted to a coded or checked sample of the file to be tagged. */
export interface Calibration {
  /** The key of that model and that file. */
  subject: string;
  sample: Document[];
  /** If the scores were fitted to checked tags, how many had been judged. There is then no `sample`. */
  checked?: number;
  file: File;
  /** How the sample fared under the new scores. */
  cutoffs: Cutoff[];
  /** The new scores need a cut-off of their own. */
  cutoff: number;
}

/** How often the best label was right on the random sample, before and after the latest picked decisions. */
export interface Payoff {
  decisions: number;
  before: number;
  after: number;
}

/** All of a piece of work but its decisions. It is never changed in place: saving tells changed fields by their identity. */
export interface Fields extends Omit<Recipe, "corrections" | "sample"> {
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
  records?: Uncoded;
  calibration?: Calibration;
  /** The texts that have been picked, in order, with the key of their uncoded file. */
  picks?: { of: string; texts: Input[] };
  payoff?: Payoff & { of: string };
}

export type Project = Fields & Decisions;

export const emptyFields = (): Fields => ({
  name: "",
  data: { files: [], reading: {}, taxonomyReading: {} },
  settings: {},
  isPublic: false,
});

export function turnsOf({ turns, data }: Project) {
  const key = keyOf(data.uncoded);
  return turns.filter(({ of }) => of === key);
}

export const picksOf = ({ picks, data }: Project) => (picks && picks.of === keyOf(data.uncoded) ? picks.texts : []);

export function recipeOf(project: Project): Recipe {
  const { data, settings, corrections, meaning } = project;
  if (!data.uncoded) return { data, settings, corrections, meaning };
  const keyed = corrections.map((correction) => [plainKeyOf(correction.text), correction] as const);
  const drawn = new Map(turnsOf(project).flatMap(({ text, isRandom }) => (isRandom ? [[plainKeyOf(text), text]] : [])));
  const decided = new Map(keyed);
  // Leaving out a text that was too hard to code would flatter the model, so it counts as one that no label fits.
  const sample = [...drawn].map(([key, text]) => ({ text, labels: decided.get(key)?.labels ?? [] }));
  const learned = keyed.flatMap(([key, correction]) => (drawn.has(key) ? [] : correction));
  return { data, settings, corrections: learned, meaning, sample };
}

/** A file's own choices replace those of the first file, but for what is said of all the labels. */
export function readingOf({ reading, ownReadings = {} }: Data, file?: File): ReadOptions {
  const own = file && Object.hasOwn(ownReadings, file.name) ? ownReadings[file.name] : undefined;
  return own ? { ...own, hierarchy: reading.hierarchy, ignoreLabels: reading.ignoreLabels } : reading;
}

export const hasData = ({ files, taxonomyFile, uncoded }: Data) =>
  files.length > 0 || (taxonomyFile ?? uncoded) !== undefined;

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
