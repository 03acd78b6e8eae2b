// Paths are relative to the top of the repository, where .ci/run starts ESLint.

import js from "@eslint/js";
import globals from "globals";

const constants = (...names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 400],
      // Playwright reads a fixture's needs from its first parameter, even when there are none.
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["src/**"],
    ignores: ["src/offline/service-worker.js"],
    languageOptions: { globals: { ...globals.browser, ...constants("WASM_FILE", "BINDINGS_FILE", "CHUNKS", "CHUNK_FILES") } },
  },
  {
    files: ["src/offline/service-worker.js"],
    languageOptions: { globals: { ...globals.serviceworker, ...constants("BUILD", "ASSETS", "ON_DEMAND") } },
  },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  // Tests run in Node, and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
