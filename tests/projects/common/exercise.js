// Every project runs this: a tagger, a worker tagger, and a model that needs the full build.

import { loadTagger } from "tagfall";
import { train } from "tagfall/train";
import { loadWorkerTagger } from "tagfall/worker";

export async function exercise(model) {
  const tagger = await loadTagger(model);
  const workerTagger = await loadWorkerTagger(model);
  const documents = ["cat", "dog"].map((label) => ({ text: `a ${label}`, labels: [label] }));
  const trained = await loadTagger((await train(documents, { language: "french" })).bytes);
  const best = async (tagger, text) => (await tagger.tag(text, { top: 1 }))[0].id;
  const ids = await Promise.all([best(tagger, "plumber"), best(workerTagger, "plumber"), best(trained, "cat")]);
  return `tagger ${ids[0]}, worker tagger ${ids[1]}, trained ${ids[2]}`;
}
