import { expectRulesKept } from "./figure-rules.js";
import { test } from "./harness.js";

test.use({ reducedMotion: "reduce" });

test("every figure fits a projector, a phone and an embed, and shows nothing of other data", async ({ page }) => {
  test.slow();
  const smallest = {
    descent: "data=jobs&beam=1",
    tail: "data=jobs",
    cost: "size=2000",
    reduction: "data=jobs&size=750",
  };
  await expectRulesKept(page, ["presented", "embeddedOnPhone", "phone"], smallest);
});
