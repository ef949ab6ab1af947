import { expectRulesKept, SCREENS } from "../browser/figure-rules.js";
import { test } from "../browser/harness.js";

test.use({ reducedMotion: "reduce" });

test("every figure fits every screen, with the data that a lesson opens on", async ({ page }) => {
  await expectRulesKept(page, Object.keys(SCREENS));
});
