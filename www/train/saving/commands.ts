// The command lines that do what the page has done.

import type { ReadOptions } from "tagfall/train";
import { fileName } from "../../frame/download";
import { calibrationOf, cutoffOf } from "../state/cutoff";
import { type Correction, rejectedOf } from "../state/history";
import { type Data, type Project, readingOf, recipeOf, TYPED_LABELS } from "../state/project";
import { keysOf, listOf, type Need, need, titleOf } from "./needs";

/** Its words, and the downloads that they name. */
export interface Command {
  words: string[];
  needs: Need[];
}

/** As a POSIX shell reads it. */
const quoted = (word: string) => (/^[\w.,:/=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** A file's name must not pass for an option. */
const pathOf = (name: string) => (name.startsWith("-") ? `./${name}` : name);

type Word = string | Need;

function commandOf(...lines: Word[][]): Command {
  const words = lines.map((line) => line.map((word) => quoted(typeof word === "string" ? word : word.name)));
  const needs = [...new Set(lines.flat())].filter((word) => typeof word !== "string");
  return { words: words.flatMap((line, index) => (index > 0 ? ["&&", ...line] : line)), needs };
}

/** `textColumns: ["a", "b"]` as `--text-column a --text-column b`, or with each option as one word. */
function flags(options: object, isJoined = false): string[] {
  return Object.entries(options).flatMap(([option, value]: [string, unknown]) => {
    const name = option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (value === undefined) return [];
    if (typeof value === "boolean") return [value ? `--${name}` : `--no-${name}`];
    const flag = Array.isArray(value) ? `--${name.replace(/s$/, "")}` : `--${name}`;
    const values = ([value].flat() as (string | number)[]).map((one) => (one === "\t" ? "tab" : String(one)));
    return values.flatMap((one) => (isJoined || one.startsWith("-") ? [`${flag}=${one}`] : [flag, one]));
  });
}

/** A file's own options. Where there are `shared` ones, even a file that has none must be kept from those. */
function ownFlags(path: string, reading: ReadOptions, shared: string[]): string[] {
  const own = flags(reading, true);
  return (own.length === 0 && shared.length > 0 ? [""] : own).flatMap((option) => ["--for", path, option]);
}

const labelledFiles = (data: Data) =>
  data.folder === undefined
    ? data.files.map((file) => ({ path: pathOf(file.name), reading: readingOf(data, file) }))
    : [{ path: pathOf(data.folder), reading: data.reading }];

const listFlag = (flag: string, project: Project, kind: string, decisions: Correction[]) =>
  decisions.length > 0 ? [flag, listOf(project, kind, decisions)] : [];

function meaningFlags({ meaning, model, data }: Project, shared: string[]): string[] {
  if (!meaning) return [];
  const own = meaning.unlabelled && { file: meaning.unlabelled, reading: {} };
  const pool = meaning.role === "teacher" ? (own ?? data.uncoded) : undefined;
  const path = pool && pathOf(pool.file.name);
  const role = flags({ [meaning.role]: model?.report.meaning?.encoder, unlabelled: path });
  const isLabelledToo = data.files.some(({ name }) => name === pool?.file.name);
  return [...role, ...(pool && path && !isLabelledToo ? ownFlags(path, pool.reading, shared) : [])];
}

function taxonomyFlags({ taxonomyFile: file, taxonomyReading: { language, sheet, ...columns } }: Data): Word[] {
  if (!file) return [];
  const options = { taxonomyLanguage: language, taxonomySheet: sheet, ...columns, encoding: undefined };
  const path = file.name === TYPED_LABELS ? need("typed labels", "csv", () => file) : pathOf(file.name);
  return ["--taxonomy", path, ...flags(options)];
}

/** What is learned from, and the options that every file shares. */
function corpusOf(project: Project): { corpus: Word[]; shared: string[] } {
  const { data, corrections, sample } = recipeOf(project);
  const [files, kind] = [labelledFiles(data), sample?.length ? "training" : "corrections"];
  if (files.length === 0 && data.uncoded && corrections.length > 0) {
    const textColumns = keysOf(project, true);
    const shared = flags({ textColumns, labelColumns: ["labels"], hierarchy: "none" });
    const list = listOf(project, "training", corrections, textColumns);
    // As the corpus it names the text columns, and as corrections it is heeded as they are here.
    return { corpus: [list, "--corrections", list], shared };
  }
  const own = data.ownReadings ? files.flatMap(({ path, reading }) => ownFlags(path, reading, [])) : [];
  return {
    corpus: [...files.map(({ path }) => path), ...own, ...listFlag("--corrections", project, kind, corrections)],
    shared: data.ownReadings ? [] : flags(data.reading),
  };
}

/** Trains the model that is offered for download. One that `isSampled` is then calibrated on the random sample. */
export function trainCommand(project: Project, isSampled: boolean): Command {
  const { data, name, isPublic, settings } = project;
  const { corpus, shared } = corpusOf(project);
  const [model, raw] = [name, titleOf(project, "uncalibrated")].map((title) => fileName(title, "tagfall")) as [
    string,
    string,
  ];
  const train = [
    ...["tagfall", "train", ...corpus, ...shared],
    ...taxonomyFlags(data),
    ...flags({
      language: settings.language,
      learner: settings.learner,
      shape: settings.shape,
      maxSize: settings.maxSize,
      unseenLabels: settings.unseenLabels,
      unlabelledAsNegatives: settings.unlabelledAsNegatives || undefined,
      keepRareWords: isPublic || undefined,
    }),
    ...meaningFlags(project, shared),
  ];
  if (!isSampled) return commandOf([...train, "-o", model]);
  const sample = listOf(project, "sample", recipeOf(project).sample ?? []);
  return commandOf([...train, "-o", raw], ["tagfall", "calibrate", raw, sample, "-o", model]);
}

/** Writes the file that the Tag step does, so it takes that step's model, which keeps every word. */
export function tagCommand(project: Project, model: File): Command {
  const { data, name, records, nonAnswers, isPublic, corrections, judgements } = project;
  const calibration = calibrationOf(project);
  const title = isPublic && !calibration ? name : titleOf(project, isPublic ? "calibrated" : "private");
  const shared = flags(records?.reading ?? {});
  const list = need("non-answers", "txt", () => new Blob([nonAnswers ?? ""], { type: "text/plain" }));
  return commandOf([
    ...["tagfall", "tag", need(title, "tagfall", () => calibration?.file ?? model)],
    ...[pathOf(records?.file.name ?? "new.csv"), ...shared],
    ...["--cutoff", (calibration?.cutoff ?? cutoffOf(project)).toFixed(2)],
    ...labelledFiles(data).flatMap(({ path, reading }) => ["--known", path, ...ownFlags(path, reading, shared)]),
    ...taxonomyFlags(data),
    ...listFlag("--corrections", project, "corrections", corrections),
    ...listFlag("--rejected", project, "rejected", rejectedOf(judgements)),
    ...(nonAnswers === undefined ? [] : ["--no-common-non-answers", "--non-answers", list]),
    ...[
      "-o",
      /\.(xlsm|xltx|xltm)$/i.test(records?.file.name ?? "")
        ? `tagged${records?.file.name.slice(-5) ?? ""}`
        : "tagged.xlsx",
    ],
  ]);
}
