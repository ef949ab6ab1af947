import { expect } from "@playwright/test";
import { apart, counted, plural } from "../../www/frame/format.ts";
import { tellDocument, tellStep } from "../../www/lessons/reduction/documents/wording.ts";
import { accuracyFinding, oddityFinding } from "../../www/lessons/reduction/experiment/findings.ts";
import { SWEEPS } from "../../www/lessons/reduction/experiment/variants.ts";
import { jobs } from "../../www/lessons/reduction/jobs.ts";
import { KERNELS, tellArrival } from "../../www/lessons/reduction/plane/arrivals.ts";
import { tellStage } from "../../www/lessons/reduction/plane/stages.ts";
import { samples, SILENT, test } from "./site.js";

const planeOf = (places, distance, inWorker) => {
  const points = places.map((at, index) => ({ at, positive: index % 2 === 0 }));
  return jobs.plane({ points, distance, rate: 0.9, cut: 0, kernel: KERNELS.straight }, inWorker);
};

test("words agree with their counts", async ({ inWorker }) => {
  const tell = (groups, name) => counted`${groups} group[|s] of ${name} give[s|] ${2000} point[|s]`;
  expect([tell(1, "[a|b]"), tell(0, "x")]).toEqual([
    "1 group of [a|b] gives 2,000 points",
    "0 groups of x give 2,000 points",
  ]);
  expect([plural(1.2, "classifier"), plural(1.6, "classifier")]).toEqual(["1 classifier", "2 classifiers"]);

  const { lvq } = await planeOf(
    [
      [1, 1],
      [9, 9],
    ],
    1,
    inWorker,
  );
  const one = { ...lvq, groups: lvq.groups.slice(0, 1) };
  expect(tellStage(one, 4)[2]).toContain("1 group is above the cut, and gives back its points.");
  expect(tellStage(lvq, 4)[2]).toContain("2 groups are above the cut, and give back their points.");
});

test("numbers that are compared get the digits that tell them apart", async ({ inWorker }) => {
  expect([apart(0.3418, 0.3421, 3), apart(0.5, 0.5), apart(-0.001, 0), apart(1, 2)]).toEqual([
    ["0.3418", "0.3421"],
    ["0.50", "0.50"],
    ["-0.001", "0.000"],
    ["1.00", "2.00"],
  ]);
  const plane = await planeOf(
    [
      [1, 1],
      [2.24, 1.15],
    ],
    1.25,
    inWorker,
  );
  expect(tellArrival(plane, "mean", 2)).toContain("1.249 away: the point joins");

  const { trace } = await jobs.documents(
    { dataSet: samples[1], seed: 1, method: "lvq", keep: 0.6, features: 200 },
    inWorker,
    SILENT,
  );
  const comparisons = trace.documents.map((_, at) =>
    /was ([\d.]+) away, (.*) the threshold of ([\d.]+)/.exec(tellDocument(trace, at, 2)),
  );
  expect(comparisons.filter(Boolean).length).toBeGreaterThan(400);
  for (const [sentence, away, side, threshold] of comparisons.filter(Boolean)) {
    expect(side, sentence).toBe(["within", "just at", "beyond"][Math.sign(away - threshold) + 1]);
  }
});

test("a document whose fate goes against its multiplier is told why", async ({ inWorker }) => {
  for (const [keep, step, surprise] of [
    [0.4, /support nothing go.* fewest new words go\./, "other groups add more new words"],
    [0.9, /groups nearest to the margin follow\./, "near the margin"],
  ]) {
    const input = { dataSet: samples[0], seed: 1, method: "lvq", keep, features: 200 };
    const shown = await jobs.documents(input, inWorker, SILENT);
    expect(tellStep(shown, 6)).toMatch(step);
    const { documents, groups } = shown.trace;
    const surprising = documents.map(
      ({ arrival, fate }) => fate === (groups[arrival.group].multiplier > 0 ? "dropped" : "kept"),
    );
    expect(surprising).toContain(true);
    expect(documents.map((_, at) => tellDocument(shown.trace, at, 6).includes(surprise))).toEqual(surprising);
  }
});

test("the experiment's two charts each get their own verdict", () => {
  const accuracies = [
    { everything: 0.9, mean: 0.88, lvq: 0.87, random: 0.83 },
    { everything: 0.8, mean: 0.74, lvq: 0.785, random: 0.79 },
  ];
  const trials = SWEEPS.flatMap(({ variants }, chart) =>
    Object.entries(accuracies[chart]).flatMap(([set, accuracy]) =>
      variants.map((variant) => ({ ...variant, method: set === "everything" ? undefined : set, accuracy })),
    ),
  );
  expect(accuracyFinding(trials, "accuracy")).toContain(
    "Polynomial kernel: mean −2.0, LVQ −3.0, random −7.0, so both beat chance. " +
      "Gaussian kernel: mean −6.0, LVQ −1.5, random −1.0, so the mean trails chance, and LVQ ties with it.",
  );

  expect(oddityFinding(trials, "accuracy")).toBe("");
  const spoilt = trials.map((trial) =>
    !trial.method && trial.kernel.kind === "gaussian" ? { ...trial, accuracy: 0.75 } : trial,
  );
  expect(oddityFinding(spoilt, "accuracy")).toMatch(/^Gaussian kernel: even a random part beats everything[^:]*$/);
});
