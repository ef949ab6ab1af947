import { type CorpusFiles, readCorpora, readTaxonomy, type TaxonomyData, type TaxonomyFile } from "tagfall/train";
import { messageOf } from "../../frame/format";
import { type Data, keyOf } from "../state/project";

interface Loaded {
  corpus: CorpusFiles;
  taxonomyFile?: TaxonomyFile;
  /** That file's, or else the one that the labels spell out. */
  taxonomy?: TaxonomyData;
}

let latest: { key: string; loaded: Loaded } | undefined;

/** Reads the data, unless this worker has it already. */
export async function load(data: Data): Promise<Loaded> {
  const key = keyOf(data);
  if (latest?.key === key) return latest.loaded;
  latest = undefined;
  const corpus = await readCorpora(data.files, { ...data.reading, folder: data.folder });
  const taxonomyFile = data.taxonomyFile && (await readTaxonomy(data.taxonomyFile, data.taxonomyReading));
  latest = { key, loaded: { corpus, taxonomyFile, taxonomy: taxonomyFile ?? corpus.taxonomy } };
  return latest.loaded;
}

/** An error's message without the option that ends it, for which the page has a control. */
export const forPage = (error: unknown) => messageOf(error).replace(/ \(`\w+`\)$/, "");
