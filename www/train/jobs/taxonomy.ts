// Reading the taxonomy by itself, so that it can be shown whatever is wrong with the records.

import { previewFile, readTaxonomy, type TaxonomyData, type TaxonomyOptions } from "tagfall/train";
import type { InWorker } from "../../task/job";
import { problemOf } from "./held";

/** A taxonomy's positions as a tree. */
export interface Branch {
  id: string;
  name: string;
  children: Branch[];
}

function topBranches({ concepts, positions }: TaxonomyData): Branch[] {
  const top: Branch[] = [];
  const branches: Branch[] = [];
  for (const { concept, parent } of positions) {
    const { id = "", name = "" } = concepts[concept] ?? {};
    const branch = { id, name, children: [] };
    branches.push(branch);
    (branches[parent ?? -1]?.children ?? top).push(branch);
  }
  return top;
}

/** A file that is refused still shows its sheets and columns, from which the user puts that right. */
export async function showTaxonomy({ file, reading }: { file: File; reading: TaxonomyOptions }, inWorker: InWorker) {
  const peek = (header?: boolean) => previewFile(file, { sheet: reading.sheet, header, rows: 1, ...inWorker });
  const preview = await peek()
    .catch(() => peek(true))
    .catch(() => undefined);
  try {
    const taxonomy = await readTaxonomy(file, { ...reading, ...inWorker });
    return { preview, report: taxonomy.report, top: topBranches(taxonomy) };
  } catch (error) {
    return { preview, problem: problemOf(error) };
  }
}

export type ShownTaxonomy = Awaited<ReturnType<typeof showTaxonomy>>;
