import { expect, test } from "@playwright/test";
import { loadTagger } from "tagfall";
import { evaluate, readCorpus, train } from "tagfall/train";
import { PETS, sampleFile } from "../samples.js";

test("training reports its progress, and the model is judged on documents", async () => {
  const progress = [];
  const { bytes, report } = await train(PETS, { onProgress: (step) => progress.push(step) });
  expect(report).toMatchObject({ bytes: bytes.length, model: { documents: 6, labels: 2 } });
  expect(progress[0]).toMatchObject({ stage: "reading", done: 0 });
  expect(progress.at(-1).done).toBe(progress.at(-1).total);
  const oneWrong = [PETS[0], { text: PETS[3].text, labels: ["dog"] }];
  expect((await evaluate(bytes, oneWrong)).accuracy.value).toBe(0.5);
});

test("a signal stops training before or during the work", async () => {
  await expect(train(PETS, { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: "AbortError" });
  const controller = new AbortController();
  const stages = [];
  const onProgress = ({ stage }) => {
    stages.push(stage);
    controller.abort();
  };
  const training = train(await readCorpus(sampleFile("jobs-test.csv")), { signal: controller.signal, onProgress });
  await expect(training).rejects.toMatchObject({ name: "AbortError" });
  expect(stages).toEqual(["reading"]);
});

test("labels that spell out paths become the taxonomy", async () => {
  const csv = ["text,category", ...PETS.map(({ text, labels }) => `${text},Pets > ${labels[0]}`)].join("\n");
  const { bytes } = await train(await readCorpus(new File([csv], "pets.csv")));
  expect((await loadTagger(bytes)).tag("it purrs", { top: 1 })).toMatchObject([{ name: "cat", path: ["Pets"] }]);
});

test("names that objects treat specially stay plain labels", async () => {
  const names = { cat: "__proto__", dog: "constructor" };
  const { bytes } = await train(PETS.map(({ text, labels }) => ({ text, labels: [names[labels[0]]] })));
  const tags = (await loadTagger(bytes)).tag("it purrs", { top: 2 });
  expect(tags.map(({ id }) => id)).toEqual(["__proto__", "constructor"]);
});

test("records with numeric ids and labels, and other fields, train as their plain form does", async () => {
  const coded = (asLabel) => PETS.map(({ text, labels }) => ({ text, labels: [asLabel(labels[0] === "cat" ? 1 : 2)] }));
  const records = coded(Number).map((record, id) => ({ ...record, id, save() {} }));
  expect((await train(records)).bytes).toEqual((await train(coded(String))).bytes);
});

test("bad input rejects with a code and its cause", async () => {
  const cycle = [
    { id: "cat", parent: "dog" },
    { id: "dog", parent: "cat" },
  ];
  const unclear = "Answer,--taxonomy,Trade\nfitter,N,a\ncook,N,b\nplumber,S,a\nchef,S,b\nbaker,S,b\n";
  const failures = [
    [() => train([]), "NOTHING_TO_LEARN", "no row"],
    [() => train(PETS, { learner: "oracle" }), "BAD_ARGUMENT", "oracle"],
    [() => train([{ text: "a", labels: "cat" }]), "BAD_ARGUMENT", "document 0 must have the form"],
    [() => train(PETS, { max_size: 1000 }), "BAD_OPTION", "maxSize"],
    [() => train(PETS, { taxonomy: cycle }), "BAD_TAXONOMY", "cycle"],
    [() => readCorpus(new File(['text,label\n"open,cat\nshut,dog\n'], "pets.csv")), "BAD_FILE", "pets.csv, line 2"],
    [() => readCorpus(new File([unclear], "pets.csv")), "CHOOSE_COLUMN", '"--taxonomy", "Trade" (`labelColumns`)'],
    [() => train(PETS, { seed: -1 }), "BAD_ARGUMENT", "expected a whole number from 0"],
  ];
  for (const [call, code, cause] of failures) {
    await expect(call()).rejects.toMatchObject({ name: "TagfallError", code, message: expect.stringContaining(cause) });
  }
});
