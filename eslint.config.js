import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, includeIgnoreFile } from "eslint/config";
import globals from "globals";
import { join } from "node:path";
import ts from "typescript-eslint";

export default defineConfig(
  includeIgnoreFile(join(import.meta.dirname, ".gitignore")),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: "error" },
  },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    // Playwright reads a fixture's needs from its first parameter, which is `{}` when it has none.
    files: ["tests/**"],
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
  {
    files: ["www/lessons/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "NewExpression[callee.name='Task']",
          message: "Use liveTask, which ties a result to the inputs that made it.",
        },
      ],
    },
  },
  {
    files: ["www/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["**/pkg/**"], message: 'Import the engine as an app would, from "tagfall".' }] },
      ],
    },
  },
);
