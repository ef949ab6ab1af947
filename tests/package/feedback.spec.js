import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadTagger } from "tagfall";
import { loadAdaptiveTagger } from "tagfall/feedback";
import { applyCorrections } from "tagfall/records";
import { train } from "tagfall/train";
import { root } from "../../scripts/shell.js";
import { PETS, sampleModel } from "../samples.js";

const jobs = readFileSync(sampleModel("jobs"));
const ids = (tags) => tags.map(({ id }) => id);
const failure = (code) => expect.objectContaining({ name: "TagfallError", code });

test("it is a whole Tagger, which undo brings back to the model's own tags", async () => {
  const [plain, tagger] = [await loadTagger(jobs), await loadAdaptiveTagger(jobs, { state: null })];
  const view = (one) => [one.explain("gas boiler fitter", { top: 3 }), one.summary(), one.labels(), one.tag("baker")];
  expect(Reflect.ownKeys(tagger)).toEqual(expect.arrayContaining(Reflect.ownKeys(plain)));
  const [{ id: plumbers }] = tagger.tag("gas boiler fitter", { top: 3 });

  tagger.reject("gas boiler fitter", plumbers);
  expect(ids(tagger.tag("Gas boiler fitter.", { top: 50 }))).not.toContain(plumbers);
  // The options of the call before an answer do not outlast it.
  tagger.accept("zorblax wrangler", "__proto__", { name: "Wranglers", parent: "5" });
  const path = [tagger.label("5").name];
  expect(tagger.tagAll(["senior zorblax wrangler"])).toMatchObject([[{ id: "__proto__", name: "Wranglers", path }]]);
  expect(tagger.explain("zorblax wranglers").tags[0].answers).toMatchObject([{ text: "zorblax wrangler" }]);

  // The next new label takes the number of the one that is undone.
  expect(tagger.undo()).toBe(true);
  tagger.accept("zorblax wrangler", "other");
  expect(tagger.tag("zorblax wrangler")).toMatchObject([{ id: "other", name: "other", path: [] }]);
  expect([tagger.undo(), tagger.undo(), tagger.undo()]).toEqual([true, true, false]);
  expect(view(tagger)).toEqual(view(plain));
  tagger.dispose();
  for (const call of [() => tagger.undo(), () => tagger.save(), () => tagger.tag("baker")]) {
    expect(call).toThrow(failure("DISPOSED"));
  }
});

test("one state serves the small build, the full one and a model that tags with an encoder", async () => {
  const first = await loadAdaptiveTagger((await train(PETS)).bytes);
  first.accept("der Großpudel knurrt", "dog");
  first.accept("the budgie chirps", "bird", { name: "Birds" });
  first.reject("the cat purrs", "cat");
  const [state, encoder] = [first.save(), join(root, "tests/fixtures/encoder")];

  for (const settings of [{}, { learner: "knn" }, { language: "german" }, { encoder }]) {
    const { bytes } = await train(PETS, { calibrate: false, ...settings });
    const tagger = await loadAdaptiveTagger(bytes, { state: new Blob([state]), encoder: settings.encoder });
    const tags = tagger.tagAll(["DER GROSSPUDEL KNURRT", "the budgie chirps loudly"]);
    expect(tags, JSON.stringify(settings)).toMatchObject([[{ id: "dog" }], [{ id: "bird", name: "Birds" }]]);
    expect(tags[0][0].score).toBeGreaterThan(0.99);
    expect(ids(tagger.tag("the cat purrs", { top: 3 }))).not.toContain("cat");
    expect(tagger.save()).toEqual(state);
    if (!settings.encoder) continue;
    const without = await loadAdaptiveTagger(bytes, { state });
    expect(() => without.tag("the cat purrs")).toThrow(failure("NEEDS_ENCODER"));
  }
});

test("what cannot be learned or loaded gets an error that says why", async () => {
  const tagger = await loadAdaptiveTagger(jobs);
  tagger.accept("barista", "9272");
  const state = tagger.save();
  for (const [given, code] of [
    [state.subarray(0, -1), "STATE_CORRUPTED"],
    [jobs, "STATE_CORRUPTED"],
    [JSON.parse(JSON.stringify(state)), "BAD_ARGUMENT"],
    ["state.bin", "BAD_ARGUMENT"],
  ]) {
    await expect(loadAdaptiveTagger(jobs, { state: given })).rejects.toEqual(failure(code));
  }
  for (const [text, id] of [["", "9272"], [7, "9272"], ["barista", 9272], ["barista"]]) {
    expect(() => tagger.accept(text, id)).toThrow(failure("BAD_ARGUMENT"));
    expect(() => tagger.reject(text, id)).toThrow(failure("BAD_ARGUMENT"));
  }
  expect(() => tagger.accept("barista", "new", { nmae: "New" })).toThrow(failure("BAD_OPTION"));
  expect(tagger.save()).toEqual(state);
});

test("training names the corrections that its model does not follow", async () => {
  const corrections = [
    { text: "cashpoint gobbled", labels: ["dog"] },
    { text: "the kitten mews", labels: ["cat"] },
  ];
  const { report } = await train(await applyCorrections(PETS, corrections));
  expect(report.unfollowedCorrections).toEqual([
    { text: "cashpoint gobbled", labels: ["dog"], tags: [], unknownWords: ["cashpoint", "gobbled"] },
  ]);
});
