// Run from the repository's root, so that it reaches the page and the benchmark's peer too.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  { files: ["src/web/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["benches/**/*.cjs"], languageOptions: { globals: globals.node } },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
];
