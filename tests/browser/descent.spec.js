import { loadTutor } from "tagfall/teach";
import { readCorpus } from "tagfall/train";
import { expect, expectAccessible, test } from "./harness.js";

const SAMPLES = "www/public/samples";
const TITLE = "Alcohol and road accidents";
const JOB = "Gas boiler fitter";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const childrenOf = (step) => step.visits.flatMap(({ children }) => children);
const signed = (value) => (Math.abs(value) < 0.005 ? "" : value < 0 ? "−" : "+") + Math.abs(value).toFixed(2);
const openJobs = () => loadTutor(`${SAMPLES}/jobs-taxonomy.tagfall`);

/** The boxes in the tree, as "node kind score", in the order of their nodes. */
async function drawn(page) {
  const boxes = await page
    .locator("[data-node]:not([data-kind=root])")
    .evaluateAll((all) =>
      all.map((box) => [box.dataset.node, box.dataset.kind, box.querySelector(".score")?.textContent]),
    );
  return boxes.sort((a, b) => a[0] - b[0]).map((box) => box.join(" "));
}

/** What must be drawn once the trace has come down this many levels. */
function expectedBoxes({ steps, tags }, levels = steps.length) {
  const isTag = ({ node }) => tags.some((tag) => tag.node === node);
  const shown = steps
    .slice(0, levels)
    .flatMap(childrenOf)
    .filter((child) => (child.kept && !child.leaf) || isTag(child));
  return shown.map((child) => `${child.node} ${isTag(child) ? "tag" : "kept"} ${child.pathScore.toFixed(2)}`);
}

/** The lesson spreads 500 documents evenly over the test set. */
async function testDocuments() {
  const { documents } = await readCorpus(`${SAMPLES}/jobs-test.csv.gzip`);
  return documents.filter((_, index) => index % Math.floor(documents.length / 500) === 0).slice(0, 500);
}

test.use({ reducedMotion: "reduce" });

test("each step on MeSH draws the engine's trace, and a copied link reopens it", async ({ page, context }) => {
  const trace = (await loadTutor(`${SAMPLES}/medline-taxonomy.tagfall`)).explain(TITLE, { beam: 3, top: 3 });
  await page.goto("./#/descent?step=0");
  await expect(page.getByText("The text waits at the root").first()).toBeAttached();

  for (let level = 1; level <= trace.steps.length; level++) {
    await page.keyboard.press("ArrowRight");
    const scored = trace.steps.slice(0, level).flatMap(childrenOf).length;
    await expect(page.locator("[data-classifiers]")).toHaveText(scored.toLocaleString("en"));
    const boxes = await drawn(page);
    expect(boxes).toEqual(expectedBoxes(trace, level));
    const summarized = await page
      .locator("[data-hidden]")
      .evaluateAll((all) => all.map((spray) => spray.dataset.hidden));
    expect(summarized.reduce((total, hidden) => total + Number(hidden), boxes.length)).toBe(scored);
  }
  await button(page, "Step forward").click();
  await expect(page.getByRole("list", { name: "Best tags" })).toContainText(trace.tags[0].name);

  await page.getByRole("slider", { name: "Step" }).fill("5");
  await button(page, "Step back").click();
  await expect(page).toHaveURL(/step=4/);
  const copy = await context.newPage();
  await copy.goto(page.url());
  await expect.poll(() => drawn(copy)).toEqual(expectedBoxes(trace, 4));
  await expectAccessible(copy);
});

test("the arithmetic, a struck word, the beam and the pachinko rule all follow the engine", async ({ page }) => {
  const tutor = await openJobs();
  const trace = tutor.explain(JOB, { beam: 3, top: 3 });
  await page.goto("./#/descent?data=jobs&chapter=beam");
  const { node } = trace.tags[0];
  await page.locator(`[data-node="${node}"]`).click();
  const { margin, shares } = tutor.explainNode(JOB, node);
  await expect(page.locator("[data-margin]")).toHaveText(signed(margin));
  const words = page.getByRole("group", { name: "Words" }).getByRole("button");
  await expect(words.locator("small")).toHaveText(shares.map(signed));
  await expectAccessible(page);
  await button(page, "Close the arithmetic").click();

  const follows = (text, options) =>
    expect.poll(() => drawn(page)).toEqual(expectedBoxes(tutor.explain(text, { top: 3, ...options })));
  await words.last().click();
  await follows("Gas boiler", { beam: 3 });
  await page.getByRole("slider", { name: "Beam width" }).fill("1");
  await follows("Gas boiler", { beam: 1 });
  await page.getByRole("radio", { name: "Pachinko" }).check();
  await follows("Gas boiler", { rule: "pachinko" });

  await page.getByRole("combobox", { name: "Find a label" }).fill("florists");
  await page.getByRole("option", { name: "Florists" }).click();
  await expect(page.getByRole("list", { name: "The label you looked for" })).toContainText("Lost at level");
  await expect(page.locator("[data-kind=unvisited]").last()).toContainText("Florists");

  await page.getByRole("textbox", { name: "Text" }).fill("Gas bolier fitter");
  await expect(page.locator("[data-read-as]")).toHaveText("Reading “bolier” as “boiler”.");
});

test("a missed label is shown at the node where it was lost, and the chart is the engine's", async ({ page }) => {
  const [tutor, documents] = await Promise.all([openJobs(), testDocuments()]);
  const fateOf = ({ text, labels }) => tutor.fates(text, labels, { beam: 1, top: 3 })[0];
  const index = documents.findIndex((document) => fateOf(document).ending === "cut");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`./#/descent?data=jobs&chapter=lost&beam=1&document=${index + 1}`);
  await expect(page.locator("[data-kind=cut]")).toHaveAttribute("data-node", String(fateOf(documents[index]).lostAt));
  await expectAccessible(page);

  await button(page, "Next: Work").click();
  const { accuracy, reached } = tutor.work(documents, { beam: 2 });
  await expect(page.locator('[data-point="accuracy 2"]')).toHaveAttribute("data-value", String(accuracy));
  await expect(page.locator('[data-point="reached 2"]')).toHaveAttribute("data-value", String(reached));
  await expectAccessible(page);
});

test("another learner trains in the worker, and can be cancelled", async ({ page }) => {
  await page.goto("./#/descent?data=jobs&chapter=learners&learner=llsf");
  await button(page, "Cancel").click();
  await expect(page.getByRole("alert")).toHaveText("Cancelled.");
  await page.getByRole("combobox", { name: "Learner" }).selectOption("knn");
  await page.locator("[data-kind=tag]").first().click({ timeout: 90_000 });
  await expect(page.getByText("Nearest training documents")).toBeVisible();
});
