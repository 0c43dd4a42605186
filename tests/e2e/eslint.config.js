// Run from the repository's root, so that it reaches the page and the benchmark's peer too.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";
import oldestBrowsers from "./oldest-browsers.js";

const plugins = { talon: { rules: { "oldest-browsers": oldestBrowsers } } };

/** Holds those files to the versions in docs/platforms.md. */
const forBrowsers = (files, project, versions) => ({
  files: [files],
  plugins,
  languageOptions: { globals: globals.browser, parser: typescript.parser, parserOptions: { project } },
  rules: {
    "talon/oldest-browsers": ["error", versions],
    // The syntax that came later than those versions. A browser that meets any of it runs nothing.
    "no-restricted-syntax": [
      "error",
      "StaticBlock",
      "ImportAttribute",
      "VariableDeclaration[kind=/using/]",
      "Literal[regex.flags=/v/]",
      "Literal[regex.pattern=/\\(\\?<[=!]/]",
    ],
  },
});

export default [
  js.configs.recommended,
  forBrowsers("src/web/**/*.js", "tsconfig.json", { safari_ios: 15.5, chrome: 108, firefox: 121 }),
  forBrowsers("sdk/js/src/*.js", "../../sdk/js/tsconfig.json", { safari_ios: 15, chrome: 96, firefox: 90 }),
  { files: ["tests/e2e/platforms/app/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["{benches,src/web}/**/*.{cjs,mjs}", "sdk/js/test/*.js", "sdk/tests/*.js"], languageOptions: { globals: globals.node } },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.{ts,tsx}"] })),
];
