import type { Sample } from "./dataSet";

function urlsOf(id: string, taxonomyFormat: string): Sample["urls"] {
  const url = (ending: string) => new URL(`samples/${id}${ending}`, document.baseURI).href;
  return {
    model: url(".tagfall"),
    lessonModel: url("-taxonomy.tagfall"),
    train: url("-train.csv.gzip"),
    test: url("-test.csv.gzip"),
    taxonomy: url(`-taxonomy.${taxonomyFormat}.gzip`),
  };
}

export const jobs: Sample = {
  kind: "sample",
  id: "jobs",
  name: "Job titles",
  noun: "job titles",
  taxonomyName: "UK SOC 2010",
  examples: ["Night shift care assistant", "Gas boiler fitter", "Senior software developer", "Head of primary school"],
  urls: urlsOf("jobs", "csv"),
};

export const medline: Sample = {
  kind: "sample",
  id: "medline",
  name: "Medical articles",
  noun: "article titles",
  taxonomyName: "MeSH",
  examples: [
    "Myocardial infarction in diabetic patients",
    "Alcohol and road accidents",
    "Penicillin resistance in gonorrhoea",
    "Lithium treatment of manic depression",
  ],
  urls: urlsOf("medline", "txt"),
};

export const samples = [medline, jobs];
