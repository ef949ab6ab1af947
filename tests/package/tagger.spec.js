import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { loadTagger, TagfallError } from "tagfall";
import { train } from "tagfall/train";
import { loadWorkerTagger } from "tagfall/worker";
import { PETS, sampleModel } from "../samples.js";

const withCode = (code) => expect.objectContaining({ name: "TagfallError", code });
const ids = (labels) => labels.map(({ id }) => id);

let jobs;
test.beforeAll(async () => {
  jobs = await loadTagger(sampleModel("jobs"));
});

test("a model loads from a path, a URL, bytes, a Blob and a Response", async () => {
  const { bytes } = await train(PETS);
  const insideLarger = new Uint8Array([0, ...bytes, 0]).subarray(1, -1);
  const address = `data:application/octet-stream;base64,${Buffer.from(bytes).toString("base64")}`;
  for (const source of [bytes, bytes.buffer, insideLarger, new Blob([bytes]), new Response(bytes), address]) {
    expect(ids((await loadTagger(source)).tag("it purrs", { top: 1 }))).toEqual(["cat"]);
  }
  expect((await loadTagger(pathToFileURL(sampleModel("jobs")))).tag("plumber")).toEqual(jobs.tag("plumber"));
});

test("models stand side by side, and disposing of one leaves the other", async () => {
  const pets = await loadTagger((await train(PETS)).bytes);
  expect(ids(pets.tag("it barks", { top: 1 }))).toEqual(["dog"]);
  pets.dispose();
  pets.dispose();
  expect(() => pets.tag("it barks")).toThrow(withCode("DISPOSED"));
  expect(ids(jobs.tag("plumber", { top: 1 }))).toEqual(["5314"]);
});

test("a damaged model gets an error that says how, and the module stays usable", async () => {
  const bytes = readFileSync(sampleModel("jobs"));
  const flipped = bytes.map((byte, index) => (index === 5000 ? byte ^ 1 : byte));
  await expect(loadTagger(bytes.subarray(0, 5000))).rejects.toEqual(withCode("MODEL_TRUNCATED"));
  await expect(loadTagger(flipped)).rejects.toEqual(withCode("MODEL_CORRUPTED"));
  await expect(loadTagger(new Uint8Array(100))).rejects.toEqual(withCode("NOT_A_MODEL"));
  await expect(loadTagger("no/such/model.tagfall")).rejects.toBeInstanceOf(TagfallError);
  expect(jobs.tag("plumber")).not.toEqual([]);
});

test("a wrong argument is an error with a code, and an undefined option is none", async () => {
  for (const call of [
    () => jobs.tag(null),
    () => jobs.tag(5),
    () => jobs.tag(["nurse", null]),
    () => jobs.tagAll("a"),
    () => jobs.tag("a", { top: -1 }),
  ]) {
    expect(call).toThrow(withCode("BAD_ARGUMENT"));
  }
  await expect(loadTagger(undefined)).rejects.toEqual(withCode("BAD_ARGUMENT"));
  expect(() => jobs.tag("nurse", { within: ["no such branch"] })).toThrow(withCode("BAD_OPTION"));
  expect(() => jobs.tag("nurse", { beam: 2, top: -1 })).toThrow(/option "top" is wrong.*whole number/);
  expect(() => jobs.tag("nurse", { topK: 3 })).toThrow(/no option "topK"; choose from top, /);
  expect(() => jobs.tag("nurse", { within: "22" })).toThrow(/as an array/);
  expect(jobs.tag("nurse", { top: undefined, within: undefined })).toEqual(jobs.tag("nurse"));
});

test("an explanation is plain data, with the tags of tagging and offsets as JavaScript counts", () => {
  const text = "🔧 gas boiler fitter";
  const explanation = jobs.explain(text, { top: 3 });
  expect(JSON.parse(JSON.stringify(explanation))).toEqual(explanation);
  expect(explanation.tags).toMatchObject(jobs.tag(text, { top: 3 }));
  expect(explanation.words.map(({ start, end }) => text.slice(start, end))).toEqual(text.split(" "));
  const [{ node, margin }] = explanation.steps[0].visits[0].children;
  const { bias, shares } = jobs.explainNode(text, node);
  expect(shares.reduce((sum, share) => sum + share, bias)).toBeCloseTo(margin, 4);
});

test("browsing from the top reaches every label once", () => {
  const below = (parent) => jobs.labels(parent).flatMap((label) => (label.hasChildren ? below(label.id) : [label]));
  const leaves = below();
  expect(new Set(ids(leaves)).size).toBe(369);
  expect(leaves.filter(({ taggable, path }) => taggable && path.length === 3)).toHaveLength(369);
  expect(ids(jobs.labels())).toEqual([..."123456789"]);
  expect(ids(jobs.labels(undefined, { within: ["53", "22"] }))).toEqual(["2", "5"]);
  expect(ids(jobs.labels("53", { exclude: ["532"] }))).toEqual(["531", "533"]);
  expect(jobs.label("531")).toMatchObject({ taggable: false, hasChildren: true });
  expect(jobs.label("__proto__")).toBeUndefined();
});

test("a search finds names and ids in any case and order, the closest first", () => {
  expect(ids(jobs.searchLabels("HEATING plumb"))).toEqual(["5314"]);
  expect(ids(jobs.searchLabels("5314"))).toEqual(["5314"]);
  expect(jobs.searchLabels("nurses")[0].name).toBe("Nurses");
  expect(ids(jobs.searchLabels("nurses", { within: ["6"] })).sort()).toEqual(["6121", "6131", "6143"]);
  expect(jobs.searchLabels("e", { top: 3 })).toHaveLength(3);
  expect(jobs.searchLabels("  ")).toEqual([]);
});

test("a label with two parents is listed under both, and found once", async () => {
  const taxonomy = [{ id: "pet" }, { id: "hunter" }, { id: "dog", parent: "pet" }];
  taxonomy.push({ id: "cat", parent: "pet" }, { id: "cat", parent: "hunter" });
  const pets = await loadTagger((await train(PETS, { taxonomy })).bytes);
  expect(ids(pets.labels("pet")).sort()).toEqual(["cat", "dog"]);
  expect(ids(pets.labels("hunter"))).toEqual(["cat"]);
  expect(ids(pets.searchLabels("cat"))).toEqual(["cat"]);
});

test("a worker tagger runs in Node, on either build, and disposal rejects what is waiting", async () => {
  const worker = await loadWorkerTagger((await train(PETS, { learner: "knn" })).bytes);
  expect((await worker.tagAll(["it purrs", ""], { top: 1 })).map(ids)).toEqual([["cat"], []]);
  const waiting = worker.tag("it barks");
  worker.dispose();
  await expect(waiting).rejects.toEqual(withCode("DISPOSED"));
  await expect(worker.summary()).rejects.toEqual(withCode("DISPOSED"));
});
