// Plays a match in each place where an app may run the SDKs. Run `sdk/build.sh wasm` and prepare.sh first.
//   run.ts PATH_TO_TALON FOLDER_FOR_SCREENSHOTS [PLATFORM...]

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createServer as createViteServer } from "vite";
import { browser } from "../chromium.ts";
import { Player, screenshots } from "../pages.ts";
import { errors, url as talon } from "../server.ts";
import { Site } from "./site.ts";

const inProject = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const [SDK, APP, EXPO] = ["sdk/js", "tests/e2e/platforms/app", "examples/expo"].map(inProject);
const work = mkdtempSync(`${tmpdir()}/talon-`);
const BOTH = "played,played";
const REFUSAL = { contentType: "application/problem+json", body: '{"code": "conflict", "detail": "Not now."}' };

async function run(cwd: string, program: string, ...args: string[]) {
  const env = { ...process.env, CI: "1", EXPO_OFFLINE: "1", EXPO_NO_TELEMETRY: "1" };
  await promisify(execFile)(program, args, { cwd, env, timeout: 900_000 });
}

type Browser = (url: string) => Promise<() => Promise<unknown>>;

const chromium: Browser = async (url) => {
  const page = await browser.newPage();
  page.on("pageerror", (error) => console.error(error));
  await page.goto(url);
  return () => page.close();
};

/** In a process group of its own, which is ended as a whole. */
async function launch(program: string, ...args: string[]) {
  const HOME = mkdtempSync(`${work}/home-`);
  const started = spawn(program, args, { env: { PATH: process.env.PATH, HOME }, detached: true, stdio: "ignore" });
  await once(started, "spawn");
  return () => (process.kill(-Number(started.pid)), once(started, "exit"));
}

const firefox: Browser = (url) => {
  const profile = mkdtempSync(`${work}/firefox-`);
  // So that it reaches nothing but the site.
  writeFileSync(`${profile}/user.js`, 'user_pref("network.dns.disabled", true);');
  return launch("firefox-esr", "--headless", "--no-remote", "--profile", profile, url);
};

const webkit: Browser = (url) =>
  launch("sh", "-c", 'exec xvfb-run --auto-servernum /usr/lib/*/webkit2gtk-4.1/MiniBrowser "$0"', url);

async function expectOutcome(expected: string, open: Browser, site: Site, address = (url: string) => url) {
  const outcome = (await site.start()).outcome();
  const close = await open(address(site.url));
  try {
    assert.equal(await outcome, expected);
  } finally {
    await close();
    site.close();
  }
}

/** The SDK straight from its files, and then Talon's own page. */
async function playIn(open: Browser) {
  await expectOutcome(BOTH, open, new Site([APP, SDK]));
  const anna = await Player.named("Anna");
  const { id } = await anna.call("/games", {
    game: "snapszer",
    bots: ["novice"],
    options: { match_points: 2 },
    hints: false,
  });
  const signIn = `localStorage.talon = ${JSON.stringify(JSON.stringify(anna.credentials))}`;
  const site = new Site([APP], `<script>${signIn}</script><script type="module" src="/tapping.js"></script>`);
  await expectOutcome("played", open, site, (url) => `${url}/play#game=${id}`);
  assert.equal((await anna.call(`/games/${id}`)).end_reason, "played");
}

/** A new project, with no configuration. It has the SDK by a link, as the README says, or else as a copy. */
async function project(installation: "link" | "copy") {
  const folder = mkdtempSync(`${work}/project-`);
  cpSync(`${APP}/main.js`, `${folder}/main.js`);
  writeFileSync(`${folder}/index.html`, '<script type="module" src="/main.js"></script>');
  writeFileSync(`${folder}/package.json`, '{"type": "module"}');
  await run(folder, "npm", "install", "--no-audit", `--install-links=${installation === "copy"}`, SDK);
  return folder;
}

const PLATFORMS: Record<string, () => Promise<void>> = {
  chromium: () => expectOutcome(BOTH, chromium, new Site([APP, SDK])),
  firefox: () => playIn(firefox),
  webkit: () => playIn(webkit),

  async webpack() {
    const folder = await project("link");
    await run(folder, "webpack", "--mode", "production", "./main.js");
    writeFileSync(`${folder}/dist/index.html`, '<script src="/main.js"></script>');
    await expectOutcome(BOTH, chromium, new Site([`${folder}/dist`]));
  },

  async vite() {
    for (const folder of [await project("link"), await project("copy")]) {
      await run(folder, "vite", "build");
      await expectOutcome(BOTH, chromium, new Site([`${folder}/dist`]));
      // Its development server serves the files in another way. Only the way to Talon is configured.
      const site = await new Site([]).start();
      const proxy = { "/v1": talon, "/outcome": site.url };
      const vite = await createViteServer({ root: folder, logLevel: "warn", server: { host: "127.0.0.1", proxy } });
      const [outcome, { resolvedUrls }] = [site.outcome(), await vite.listen()];
      const close = await chromium(resolvedUrls?.local[0] ?? "");
      assert.equal(await outcome, BOTH);
      await close();
      await Promise.all([vite.close(), site.close()]);
    }
  },

  async dart() {
    mkdirSync(`${work}/dart`);
    await run(inProject("sdk/dart"), "dart", "compile", "js", "test/web.dart", "--output", `${work}/dart/main.js`);
    writeFileSync(`${work}/dart/index.html`, '<script src="/main.js"></script>');
    await expectOutcome(BOTH, chromium, new Site([`${work}/dart`, SDK]));
  },

  async expo() {
    const site = await new Site([`${work}/expo`]).start();
    process.env.EXPO_PUBLIC_TALON_URL = site.url;
    await run(EXPO, "npx", "expo", "export", "--clear", "--platform", "all", "--output-dir", `${EXPO}/dist`);
    cpSync(`${EXPO}/dist`, `${work}/expo`, { recursive: true });
    const page = await browser.newPage({ viewport: { width: 375, height: 667 } });
    page.on("pageerror", (error) => errors.push(error.message));
    const button = (name: string | RegExp) => page.getByRole("button", { name });
    await page.goto(site.url);
    await page.getByLabel("Your name").fill("Anna");
    await button("Start").click();
    await page.getByText("No games yet").waitFor();
    await button("Play a bot").click();
    const [move, end] = [page.getByTestId("move").and(page.locator(":enabled")), page.getByText(/You won|You lost/)];
    for (let moves = 0; await move.or(end).first().waitFor(), !(await end.count()); moves++) {
      if (moves === 3) {
        await page.screenshot({ path: `${screenshots}/expo.png` });
        await page.reload();
        await button(/Your turn/).click();
      }
      await move.first().click();
    }
    // A notice is not left for the next player.
    await button("Back").click();
    await page.route("**/v1/games", (route) => route.fulfill({ status: 400, ...REFUSAL }));
    await button("Play a bot").click();
    await page.getByText("Not now.").waitFor();
    await button("Sign out").click();
    await page.getByText("Not now.").waitFor({ state: "detached" });
    site.close();
  },
};

const wanted = process.argv.slice(4);
try {
  for (const [name, play] of Object.entries(PLATFORMS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    const started = performance.now();
    await play();
    assert.deepEqual(errors, []);
    console.log(`Platform: ${name} passed in ${Math.round((performance.now() - started) / 1000)} s`);
  }
} finally {
  await browser.close();
  rmSync(work, { recursive: true, force: true });
}
process.exit();
