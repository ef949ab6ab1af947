import type * as Engine from "../generated/full/tagfall.js";
import { defined } from "../options.js";
import { Handle } from "../session/handle.js";
import { bytesOf, type FileSource, nameOf } from "../source.js";

/** A taxonomy that stays in the engine. */
export class HeldTaxonomy extends Handle<Engine.LoadedTaxonomy> {}

/** One row of a table of parents. A concept with several parents has a row for each. */
export interface TaxonomyRow {
  id: string;
  parent?: string | null;
  name?: string;
  /** Other words for it, which count as its name does. */
  synonyms?: string[];
}

/** Rows, or what `readTaxonomy` or `holdTaxonomy` gives. */
export type TaxonomyInput = TaxonomyRow[] | Engine.TaxonomyData | HeldTaxonomy;

/** Like `readTaxonomy`, but the taxonomy stays in the engine. The file is read when a call first needs it. */
export function holdTaxonomy(file: FileSource, options?: Engine.TaxonomyOptions): HeldTaxonomy {
  const reading = defined(options);
  return new HeldTaxonomy({ call: "taxonomyFromFile", args: async () => [nameOf(file), await bytesOf(file), reading] });
}

/** A taxonomy in any form, for one call. */
export function taxonomyOf(input: TaxonomyInput): HeldTaxonomy {
  if (input instanceof HeldTaxonomy) return input;
  if (!Array.isArray(input))
    return new HeldTaxonomy({ call: "taxonomyFromData", args: () => [input, {}], isTemporary: true });
  const rows = input.map(({ id, parent, name, synonyms }) => ({
    id,
    parent: parent ?? "",
    name: name ?? "",
    synonyms: synonyms ?? [],
  }));
  const args = () => ["taxonomy.json", new TextEncoder().encode(JSON.stringify(rows)), {}];
  return new HeldTaxonomy({ call: "taxonomyFromFile", args, isTemporary: true });
}
