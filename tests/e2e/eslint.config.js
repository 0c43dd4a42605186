// Run from the repository's root, so that it reaches the page and the benchmark's peer too.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  { files: ["src/web/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["sdk/js/src/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["benches/**/*.{cjs,mjs}", "sdk/js/test/*.js", "sdk/tests/*.js"], languageOptions: { globals: globals.node } },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
];
