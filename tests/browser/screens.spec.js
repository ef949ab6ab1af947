// The quickest lesson stands for the frame. tests/release/screens.spec.js tries every lesson on every screen.

import { expectRulesKept } from "./figure-rules.js";
import { test } from "./harness.js";

test.use({ reducedMotion: "reduce" });

test("each figure fits a projector, a phone and an embed, and shows nothing of other data", async ({ page }) => {
  await expectRulesKept(page, ["presented", "embeddedOnPhone", "phone"], ["#/reading"]);
});
