// A sheet is made from its link alone, so that a student's page and a teacher's make the same one.

import type { DataSet } from "../data/dataSet";
import type { InWorker, Reporter } from "../task/job";
import type { Exercise } from "./exercise";

export const LAST_SHEET = 9999;

/** Looks a name up in a link. */
export type LinkValue = (name: string) => string | undefined;

/** All that a lesson's questions and answers depend on, beside the sheet's number. */
export interface Basis {
  dataSet?: DataSet;
  settings: Record<string, string>;
}

export type SheetMaker = (number: number) => Exercise[] | Promise<Exercise[]>;

/** How a lesson sets its sheets. */
export interface Sheets {
  /** The `data` of a link that names none, or "" for documents of the lesson's own. Left out, data plays no part. */
  usualData?: string;
  /** The settings that matter, as a link spells them, with defaults in place of missing and bad values. */
  settingsIn?(link: LinkValue): Record<string, string>;
  /** Those settings in a few words each, where they are worth saying. */
  describe?(basis: Basis): string[];
  /** Does the work that all sheets on one basis share. */
  prepare(basis: Basis, inWorker: InWorker, report: Reporter): SheetMaker | Promise<SheetMaker>;
}

/** The page that a link names, and its values. Whose site it is on makes no difference. */
export function partsOf(link: string): { path: string; valueOf: LinkValue } {
  const [, path = "", query = ""] = /#\/?([^?]*)\??(.*)$/.exec(link) ?? [];
  const values = new URLSearchParams(query);
  return { path, valueOf: (name) => values.get(name) ?? undefined };
}

const linkName = (dataSet?: DataSet) => (dataSet?.kind === "own" ? "own" : (dataSet?.id ?? ""));

/** As in the lesson itself, the usual data stands in for data that is not among `dataSets`. */
export function basisIn(link: LinkValue, sheets: Sheets, dataSets: DataSet[]): Basis {
  const named = (name?: string) => dataSets.find((dataSet) => linkName(dataSet) === name);
  return {
    dataSet: sheets.usualData === undefined ? undefined : (named(link("data")) ?? named(sheets.usualData)),
    settings: sheets.settingsIn?.(link) ?? {},
  };
}

/** The values of a link that opens this very sheet, whatever the defaults are and whatever a tab has kept. */
export function linkValuesOf(sheets: Sheets, { dataSet, settings }: Basis, number: number): Record<string, string> {
  const data = sheets.usualData === undefined ? undefined : { data: linkName(dataSet) };
  return { chapter: "exercises", sheet: String(number), ...data, ...settings };
}

export function describeBasis(sheets: Sheets, basis: Basis): string {
  return [basis.dataSet?.name ?? [], sheets.describe?.(basis) ?? []].flat().join(", ");
}
