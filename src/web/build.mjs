// Bundles the page and the console into built/, which the server embeds. That is committed, so that building the server
// needs no Node.js. With --check it only says whether built/ is up to date.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { compileWords } from "./words/compile.mjs";

const here = import.meta.dirname;
/** As in docs/platforms.md. */
const OLDEST_BROWSERS = ["safari15.5", "chrome108", "firefox121"];

/** @type {import("esbuild").Plugin} */
const words = {
  name: "words",
  setup(bundler) {
    bundler.onResolve({ filter: /^talon-words$/ }, ({ path }) => ({ path, namespace: "words" }));
    bundler.onLoad({ filter: /./, namespace: "words" }, () => ({ contents: compileWords(here) }));
  },
};

const { outputFiles } = await build({
  absWorkingDir: here,
  entryPoints: [
    { in: "main.js", out: "play" },
    { in: "play.css", out: "play" },
    { in: "console/main.js", out: "console" },
    { in: "console/console.css", out: "console" },
  ],
  alias: { "talon-sdk": join(here, "../../sdk/js/src/index.js") },
  plugins: [words],
  target: OLDEST_BROWSERS,
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  outdir: "built",
  write: false,
});
for (const { path, text } of outputFiles) {
  if (process.argv.includes("--check"))
    assert(readFileSync(path, "utf8") === text, `${path} is out of date: run \`npm run build --prefix src/web\``);
  else writeFileSync(path, text);
}
