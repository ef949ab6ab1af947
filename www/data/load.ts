import { testRows } from "tagfall/teach";
import { type Document, readCorpus, readTaxonomy, type TaxonomyData } from "tagfall/train";
import type { DataSet, OwnData, Sample } from "./dataSet";

export interface LoadedData {
  train: Document[];
  test: Document[];
  taxonomy?: TaxonomyData;
}

async function loadSample({ urls }: Sample): Promise<LoadedData> {
  const [train, test, taxonomy] = await Promise.all([
    readCorpus(urls.train),
    readCorpus(urls.test),
    readTaxonomy(urls.taxonomy),
  ]);
  return { train: train.documents, test: test.documents, taxonomy };
}

async function loadOwn({ content }: OwnData): Promise<LoadedData> {
  const { documents, taxonomy } = JSON.parse(await content.text()) as {
    documents: Document[];
    taxonomy?: TaxonomyData;
  };
  const isTest = new Set(await testRows(documents));
  return {
    train: documents.filter((_, row) => !isTest.has(row)),
    test: documents.filter((_, row) => isTest.has(row)),
    taxonomy,
  };
}

const loaded = new Map<string, LoadedData>();

/** A data set's documents, with a fifth set aside for testing. Call it in a worker, which then keeps the result. */
export async function loadDataSet(dataSet: DataSet): Promise<LoadedData> {
  const data = loaded.get(dataSet.id) ?? (await (dataSet.kind === "sample" ? loadSample(dataSet) : loadOwn(dataSet)));
  loaded.set(dataSet.id, data);
  return data;
}
