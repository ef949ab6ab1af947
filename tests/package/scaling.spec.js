import { expect, test } from "@playwright/test";
import { curves, fitPowerLaw, forecast, forecastOutline, forecastTraining } from "tagfall/train";

const taxonomy = [{ id: "pets" }, { id: "cats", parent: "pets" }, { id: "dogs", parent: "pets" }, { id: "stones" }];
const documents = Object.entries({ cats: 600, dogs: 300, stones: 100 }).flatMap(([label, count]) =>
  Array.from({ length: count }, (_, at) => ({ text: `all about ${label}, part ${at % 40}`, labels: [label] })),
);

test("curves rank the labels overall and at each level", async () => {
  const { overall, levels } = await curves(documents, { taxonomy });
  expect(overall).toMatchObject({ labels: 3, head: 2, verdict: "too-few" });
  expect(overall.beta).toBeCloseTo(1, 9);
  expect(levels[0].points.map(({ id, documents }) => `${id} ${documents}`)).toEqual(["pets 900", "stones 100"]);
  await expect(fitPowerLaw([3, 2, 1], { head: 85 })).rejects.toMatchObject({ code: "BAD_OPTION" });
});

test("forecasts come from pilots on a fifth of the documents, or from an outline", async () => {
  const started = [];
  const both = await forecast(documents, { taxonomy, onProgress: (pilot) => started.push(pilot.documents) });
  expect([both.flat.shape, both.hierarchical.shape]).toEqual(["flat", "compact"]);
  expect(Math.max(...started)).toBe(160);
  const one = await forecastTraining(documents, { learner: "knn", pilotSeconds: 0 });
  expect(one.pilots).toHaveLength(3);
  expect(one.training.low).toBeGreaterThan(0);

  const planned = await forecastOutline({ branching: 10, depth: 4, beta: 0.8, exponent: 1, documents: 100_000 });
  expect(planned.costs.classifiers).toEqual({ mWay: 1111, binary: 11_110 });
  expect(planned.flat.training.likely).toBeGreaterThan(0);
});
