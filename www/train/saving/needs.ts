// The files that the page makes for the command line.

import { fileName } from "../../frame/download";
import type { Correction } from "../state/history";
import type { Project } from "../state/project";
import { columnsOf } from "../state/text";

/** A download, which is only made when it is asked for. */
export interface Need {
  title: string;
  extension: string;
  name: string;
  content: () => Blob;
}

/** A download's name has ten words at most, and its kind must be among them. */
const NAME_WORDS = 8;

export function need(title: string, extension: string, content: () => Blob): Need {
  return { title, extension, name: fileName(title, extension), content };
}

export function titleOf({ name }: Project, kind: string): string {
  return [...fileName(name, "").split("-").slice(0, NAME_WORDS), kind].join(" ");
}

/** The keys of a text in a list of decisions. */
export function keysOf({ model }: Project, isCorpus = false): string[] {
  const { fields = [] } = { ...model?.report.model };
  return fields.length > 1 || (isCorpus && fields.length > 0) ? fields : ["text"];
}

/** Decisions as JSON, which no spreadsheet alters. */
export function listOf(project: Project, kind: string, decisions: Correction[], keys = keysOf(project)): Need {
  function line({ text, labels }: Correction) {
    const parts = columnsOf(text);
    return JSON.stringify({ ...Object.fromEntries(keys.map((key, index) => [key, parts[index] ?? ""])), labels });
  }
  const content = () => new Blob([`[\n${decisions.map(line).join(",\n")}\n]\n`], { type: "application/json" });
  return need(titleOf(project, kind), "json", content);
}
