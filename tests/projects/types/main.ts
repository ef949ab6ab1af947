import { loadTagger, type Tag, TagfallError } from "tagfall";
import "tagfall/element";
import { loadAdaptiveTagger } from "tagfall/feedback";
import { type Report, train } from "tagfall/train";
import { loadWorkerTagger } from "tagfall/worker";

const { bytes, report } = await train([{ text: "a cat", labels: ["cat"] }], {
  learner: "logistic",
  onProgress: ({ done, total }) => console.log(done / total),
});
const tagger = await loadTagger(bytes);
const worker = await loadWorkerTagger(new Blob([bytes]));

export const typed: [Report, Tag[], Promise<Tag[][]>, string[] | undefined, string] = [
  report,
  tagger.tag("cat", { top: 3, within: ["pets"] }),
  worker.tagAll(["cat"]),
  document.querySelector("tagfall-suggest")?.values,
  new TagfallError("CODE", "message").code,
];

const adaptive = await loadAdaptiveTagger(bytes, { state: null });
adaptive.accept("a budgie", "bird", { name: "Birds" });
export const learned: [typeof tagger, Blob, string | undefined] = [
  adaptive,
  new Blob([adaptive.save()]),
  adaptive.explain("budgie").tags[0].answers?.[0].text,
];

// @ts-expect-error There is no such option.
tagger.tag("cat", { topK: 3 });
// @ts-expect-error There is no such learner.
await train([], { learner: "oracle" });
// @ts-expect-error A score is a number.
tagger.explain("cat").tags[0].score.toUpperCase();
