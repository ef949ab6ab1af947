// Few examples, typos, half-typed words and text from elsewhere, through the package.

import { expect, test } from "@playwright/test";
import { isSlip, isTypo, loadTagger } from "tagfall";
import { applyCorrections } from "tagfall/records";
import { train } from "tagfall/train";
import { PETS, sampleModel } from "../samples.js";

const taxonomy = [
  { id: "cat", name: "Cats" },
  { id: "dog", name: "Dogs" },
  { id: "fish", name: "Fish", synonyms: ["guppy", "koi carp"] },
];
const best = async ({ bytes }, text) => (await loadTagger(bytes)).tag(text, { top: 1 })[0]?.id;

test("a taxonomy alone trains, on names and synonyms", async () => {
  const trained = await train([], { taxonomy });
  expect(trained.report.unseenLabels).toBe(3);
  expect([await best(trained, "my dog"), await best(trained, "a guppy")]).toEqual(["dog", "fish"]);
});

test("labels without documents can be turned on and off, and the report says which", async () => {
  const [on, off] = await Promise.all([true, false].map((unseenLabels) => train(PETS, { taxonomy, unseenLabels })));
  expect([on.report.unseenLabels, await best(on, "koi")]).toEqual([1, "fish"]);
  expect([off.report.unseenLabels, await best(off, "koi")]).toEqual([0, undefined]);
});

test("a correction is learned", async () => {
  const corrected = await applyCorrections(PETS, [{ text: "the cat mews for milk", labels: ["fish"] }]);
  expect(await best(await train(corrected, { keepRareWords: true }), "the cat mews for milk")).toBe("fish");
});

test("a typo and a half-typed word are read as known words, and nonsense gets no tags", async () => {
  const jobs = await loadTagger(sampleModel("jobs"));
  const readAs = (text, options) => jobs.explain(text, options).words.map((word) => word.readAs);
  expect(readAs("gas pulmber")).toEqual([undefined, "plumber"]);
  expect(jobs.tag("gas pulmber", { top: 1 })[0].id).toBe(jobs.tag("gas plumber", { top: 1 })[0].id);
  expect(readAs("staff midw", { typing: true })).toEqual([undefined, expect.stringMatching(/^midwi/)]);
  const { words } = jobs.explain("pulmber and midw", { typing: true });
  expect(words.filter(isTypo).map(({ text }) => text)).toEqual(["pulmber"]);
  expect(isSlip).toBe(isTypo);
  expect(jobs.tag("xqzvk wrtplm", { top: 3 })).toEqual([]);
});
