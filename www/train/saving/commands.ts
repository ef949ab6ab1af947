// The command lines that do what the page has done.

import type { ReadOptions, TaxonomyOptions } from "tagfall/train";
import { fileName } from "../../frame/download";
import { cutoffOf } from "../state/cutoff";
import type { Project } from "../state/project";

/** As a POSIX shell reads it. */
const quoted = (word: string) => (/^[\w.,:/=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** A file's name must not pass for an option. */
const pathOf = (name: string) => (name.startsWith("-") ? `./${name}` : name);

/** `textColumns: ["a", "b"]` as `--text-column a --text-column b`. */
function flags(options: object): string[] {
  return Object.entries(options).flatMap(([option, value]: [string, unknown]) => {
    const name = option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (value === undefined) return [];
    if (typeof value === "boolean") return [value ? `--${name}` : `--no-${name}`];
    const flag = Array.isArray(value) ? `--${name.replace(/s$/, "")}` : `--${name}`;
    const values = ([value].flat() as (string | number)[]).map((one) => (one === "\t" ? "tab" : String(one)));
    return values.flatMap((one) => (one.startsWith("-") ? [`${flag}=${one}`] : [flag, one]));
  });
}

const labelledFiles = ({ data }: Project) =>
  (data.folder === undefined ? data.files.map(({ name }) => name) : [data.folder]).map(pathOf);

const correctionsFlag = ({ name, corrections }: Project) =>
  corrections.length > 0 ? ["--corrections", fileName(`${name} corrections`, "json")] : [];

function meaningFlags({ meaning, model }: Project): string[] {
  const unlabelled = meaning?.unlabelled && pathOf(meaning.unlabelled.name);
  return meaning ? flags({ [meaning.role]: model?.report.meaning?.encoder, unlabelled }) : [];
}

function taxonomyFlags(file: File | undefined, { language, sheet, ...columns }: TaxonomyOptions): string[] {
  const options = { taxonomyLanguage: language, taxonomySheet: sheet, ...columns, encoding: undefined };
  return file ? ["--taxonomy", pathOf(file.name), ...flags(options)] : [];
}

export function trainCommand(project: Project): string[] {
  const { data, name, isPublic, settings } = project;
  return [
    ...["tagfall", "train", ...labelledFiles(project)],
    ...taxonomyFlags(data.taxonomyFile, data.taxonomyReading),
    ...flags(data.reading),
    ...flags({
      language: settings.language,
      learner: settings.learner,
      shape: settings.shape,
      maxSize: settings.maxSize,
      unseenLabels: settings.unseenLabels,
      unlabelledAsNegatives: settings.unlabelledAsNegatives || undefined,
      keepRareWords: isPublic || undefined,
    }),
    ...correctionsFlag(project),
    ...meaningFlags(project),
    ...["-o", fileName(name, "tagfall")],
  ].map(quoted);
}

/** The options that `tagfall tag` applies to the known files. The others are for the file that it tags. */
function aboutLabels({ labelColumns, labelSeparator, hierarchy, ignoreLabels, weightColumn }: ReadOptions) {
  return { labelColumns, labelSeparator, hierarchy, ignoreLabels, weightColumn };
}

export function tagCommand(project: Project): string[] {
  const { data, name, records, nonAnswers } = project;
  return [
    ...["tagfall", "tag", fileName(name, "tagfall"), pathOf(records?.file.name ?? "new.csv")],
    ...flags(records?.reading ?? {}),
    ...["--cutoff", cutoffOf(project).toFixed(2)],
    ...labelledFiles(project).flatMap((file) => ["--known", file]),
    ...flags(aboutLabels(data.reading)),
    ...correctionsFlag(project),
    ...(nonAnswers === undefined ? [] : ["--no-common-non-answers", "--non-answers", "non-answers.txt"]),
    ...["-o", "tagged.xlsx"],
  ].map(quoted);
}
