// Each activity of docs/teaching.md has its point, on the data that its link opens.

import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { partsOf } from "../../www/exercises/sheet.ts";
import { jobs as descent, shippedModel } from "../../www/lessons/descent/jobs.ts";
import { scoredNodes } from "../../www/lessons/descent/picture.ts";
import { tellStep } from "../../www/lessons/descent/wording.ts";
import { tellBags } from "../../www/lessons/reading/captions.ts";
import { kitchenAndGarden } from "../../www/lessons/reading/documents.ts";
import { jobs as reading } from "../../www/lessons/reading/jobs.ts";
import { tellLearning, twoSided, votesAt } from "../../www/lessons/reading/votes.ts";
import { tellAccuracy } from "../../www/lessons/tail/accuracy.ts";
import { jobs as tail } from "../../www/lessons/tail/jobs.ts";
import { samples, SILENT, test } from "./site.js";

const [medline, jobs] = samples;
const PLANS = readFileSync("docs/teaching.md", "utf8").split("\n");
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The values of the last link in the plan's row that has these words. */
function linkOf(words) {
  const links = PLANS.find((line) => line.includes(words)).match(/#\/[^`]*/g);
  return partsOf(links.at(-1)).valueOf;
}

const study = (inWorker) => reading.study({ ...kitchenAndGarden, stemming: true, stopWords: false }, inWorker);
const tracer = (sample, inWorker) => (question) =>
  descent.trace({ model: shippedModel(sample, "svm"), beam: 3, rule: "beam", top: 3, ...question }, inWorker);

test("two sentences with one bag of words are named", async ({ inWorker }) => {
  expect(tellBags(await study(inWorker))).not.toContain("same bag");
  const training = ["Dog bites man", "", "Dog bites dog", "", "Man bites dogs"].map((text) => ({
    text,
    positive: true,
  }));
  const studied = await reading.study({ ...kitchenAndGarden, training, stemming: true, stopWords: false }, inWorker);
  expect(tellBags(studied)).toMatch(/^“Dog bites man” and “Man bites dogs” give the same bag/);
});

test("the document whose neighbour is guessed lies nearest to one of the other subject", async ({ inWorker }) => {
  const { training, documents } = await study(inWorker);
  const index = Number(linkOf("is nearest to")("document"));
  expect(PLANS.find((line) => line.includes("is nearest to"))).toContain(training[index].text);
  const others = documents[index].similarities.with(index, 0);
  expect(training[others.indexOf(Math.max(...others))].positive).toBe(!training[index].positive);
});

test("basil and potatoes are shown, and end with little say", async ({ inWorker }) => {
  const studied = await study(inWorker);
  const votes = votesAt(studied, 12);
  const shown = twoSided(studied, votes);
  expect(shown.map(({ term }) => term)).toEqual(["tomato", "potato", "water", "a", "basil", "bean"]);
  for (const { vote } of shown) expect(Math.abs(vote)).toBeLessThan(votes[0].vote / 5);
  expect(tellLearning(studied, 1)).toMatch(
    /^After 1 example, .* Moved most: “roast” \+0\.\d\d.* Next: “Plant the tomatoes/,
  );
});

test("the first lesson's classifier is the minimum of its formula, penalty on b included", async ({ inWorker }) => {
  const { training, classifiers } = await study(inWorker);
  for (const [step, { bias, scores }] of classifiers.entries()) {
    const pulls = training.slice(0, step).map(({ positive }, at) => {
      const sign = positive ? 1 : -1;
      return 2 * sign * Math.max(0, 1 - sign * scores[at]);
    });
    // The derivative of b² / 2 is b. With no penalty, the examples' pulls would cancel.
    expect(sum(pulls)).toBeCloseTo(bias, 2);
  }
  expect(readFileSync("www/lessons/reading/Chapters.svelte", "utf8")).toContain("\\rVert^2 + b^2)");
});

test("the loss of just one word changes the best tag", async ({ inWorker }) => {
  const link = linkOf("the one word whose loss");
  const sample = samples.find(({ id }) => id === link("data"));
  const [ask, text] = [tracer(sample, inWorker), sample.examples[link("example")]];
  const { words, tags } = await ask({ text });
  const changes = [];
  for (const at of words.keys()) if ((await ask({ text, struck: [at] })).tags[0].id !== tags[0].id) changes.push(at);
  expect(changes).toHaveLength(1);
});

test("a step tells how much of the tree its cuts spare", async ({ inWorker }) => {
  const trace = await tracer(jobs, inWorker)({ text: jobs.examples[0] });
  const open = trace.steps[1].visits.flatMap(({ children }) => children).filter(({ kept }) => kept);
  const spared = Math.floor(100 * (1 - sum(open.map(({ labels }) => labels)) / trace.flatClassifiers));
  expect(tellStep({ trace, scored: scoredNodes(trace), step: 2 })).toContain(`spare ${spared}% of`);
});

test("the plan's document has a label that a wider beam finds, and one that it only reaches", async ({ inWorker }) => {
  const { text, labels } = (await descent.testDocuments(medline, inWorker))[
    linkOf("a notch at a time")("document") - 1
  ];
  const endingsAt = async (beam) =>
    (await tracer(medline, inWorker)({ text, labels, beam })).fates.map(({ ending }) => ending);
  expect([await endingsAt(1), await endingsAt(3)]).toEqual([
    ["cut", "cut"],
    ["given", "outranked"],
  ]);
});

test("widening the beam stays with one label, and wins it back where any can be", async ({ inWorker }) => {
  const ask = tracer(medline, inWorker);
  let wonBack = 0;
  for (const { text, labels } of (await descent.testDocuments(medline, inWorker)).slice(0, 20)) {
    const traces = [];
    for (const beam of [1, 2, 5, 16]) traces.push(await ask({ text, labels, beam }));
    expect(new Set(traces.map(({ followed }) => followed)).size).toBe(1);
    const [narrow, wide] = [traces[0].fates, traces.at(-1).fates];
    const curable = labels.filter((_, at) => narrow[at].ending === "cut" && wide[at].ending !== "cut");
    if (curable.length > 0) expect(curable).toContain(traces[0].followed);
    wonBack += Math.sign(curable.length);
  }
  expect(wonBack).toBeGreaterThan(5);
});

test("rare labels are found least often among the articles, and job titles' last bars are set aside", async ({
  inWorker,
}) => {
  const recall = { value: "recall", label: "Recall" };
  const articles = await tail.accuracy(medline, inWorker, SILENT);
  const found = articles.map(({ right, truths }) => right / truths);
  expect(found.at(-1)).toBe(Math.min(...found));
  expect(tellAccuracy(articles, recall)).toMatch(/for labels with 1 example\.$/);
  expect(tellAccuracy(await tail.accuracy(jobs, inWorker, SILENT), recall)).toMatch(
    /for labels with 8–15 examples\. 2 pale bars rest on under 30 cases/,
  );
});
