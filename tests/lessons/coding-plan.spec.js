// The rules of coding from nothing, which need no browser.

import { expect, test } from "@playwright/test";
import { isRandomDue, stillPays } from "../../www/train/coding/plan.ts";
import { replay } from "../../www/train/state/history.ts";
import { emptyFields, keyOf, recipeOf } from "../../www/train/state/project.ts";

test("the random sample takes a turn in four, then one in eight, and ends at 300", () => {
  const turns = [];
  const drawnAfter = (count) => {
    while (turns.length < count) turns.push({ isRandom: isRandomDue(turns) });
    return turns.filter(({ isRandom }) => isRandom).length;
  };
  expect([400, 1200, 2000, 2100].map(drawnAfter)).toEqual([100, 200, 300, 300]);
});

test("a drawn text is never learned from, however it is spelt, and a skipped one counts as a miss", () => {
  const uncoded = { file: new File([], "a.csv"), reading: {} };
  const turn = (text, isRandom) => ({ kind: "turn", text, isRandom, of: keyOf(uncoded) });
  const code = (text, label) => ({ kind: "correction", text, labels: [label] });
  const steps = [
    [turn("chef", true), code("chef", "a")],
    [turn("baker", false), code("baker", "b")],
    [turn("hard", true)],
    [code("Chef.", "c")],
  ];
  const decisions = replay(steps.map((changes, id) => ({ id, changes })));
  const recipeFor = (uncoded) => recipeOf({ ...emptyFields(), ...decisions, data: { files: [], uncoded } });
  expect(recipeFor(uncoded)).toMatchObject({
    corrections: [{ text: "baker" }],
    sample: [
      { text: "chef", labels: ["c"] },
      { text: "hard", labels: [] },
    ],
  });
  expect(recipeFor({ ...uncoded, file: new File([], "b.csv") }).sample).toEqual([]);
});

test("coding pays while a decision puts more than one other text right, and the gain can be seen", () => {
  const pays = (after, left) => stillPays({ decisions: 100, before: 0.7, after }, left);
  expect([pays(0.8, 2000), pays(0.8, 500), pays(0.71, 100_000)]).toEqual([true, false, false]);
});
