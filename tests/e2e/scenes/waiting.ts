// Telling a player what waits for them, wherever they are, and letting them answer once.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { components } from "talon-api";
import { snapszer, STRONG, WEAK } from "../decks.ts";
import {
  atTable,
  button,
  confirm,
  DESKTOP,
  fits,
  open,
  pair,
  PHONE,
  Player,
  shoot,
  tapTwice,
  told,
  withClock,
} from "../pages.ts";

type Challenges = components["schemas"]["ChallengeList"];

const titled = (page: Page, title: string) => page.waitForFunction((title) => document.title === title, title);

async function friends() {
  const [anna, bela] = [await Player.named("Anna"), await Player.named("Béla")];
  await anna.call(`/players/me/friends/${bela.id}`, {}, "PUT");
  await bela.call(`/players/me/friends/${anna.id}`, {}, "PUT");
  return [anna, bela];
}

export async function aSearchThatStartsOnAnotherScreenIsAnnouncedAndSoIsItsClock() {
  // The tab is hidden, and counts its sounds.
  const prepare = (page: Page) =>
    page.addInitScript(`
      Object.defineProperty(document, "hidden", { get: () => window.isHidden });
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (...when) { window.hasSounded = true; start.apply(this, when); };`);
  const page = await open("/play", PHONE, { prepare });
  await page.getByLabel("Opponents").selectOption("anyone");
  await page.getByLabel("Clock").selectOption("120");
  await button(page, "Play").click();
  await Promise.all([told(page, "Looking for opponents"), told(page, "This game is rated")]);
  await shoot(page, "searching");
  const search = await (await Player.at(page)).call(`/games/${page.url().split("=")[1]}`);
  await page.evaluate("location.hash = 'boards'; isHidden = true");

  const bela = await Player.named("Béla");
  const game = await bela.call("/games/quick-match", { game: "snapszer", preset: search.preset, turn_seconds: 120 });
  await page.getByRole("link", { name: "Go to the table" }).waitFor();
  await page.waitForFunction("window.hasSounded");
  if (game.turn === game.seat) await bela.play(game, { type: "pass" });
  await page.getByText("Your turn against Béla, and your clock is running").waitFor();
  await titled(page, "(1) Your turn · Talon");
  await shoot(page, "called");

  await page.evaluate("isHidden = false");
  await page.getByRole("link", { name: "Go to the table" }).click();
  await page.locator(".call").waitFor({ state: "detached" });
  await page.locator(".bar").getByRole("link", { name: "Games" }).click();
  await page.getByText("your clock is running").waitFor();
}

export async function aHouseRuleThatMakesASearchUnratedSaysSo() {
  const page = await open("/play", DESKTOP);
  await page.getByLabel("Opponents").selectOption("anyone");
  await page.getByText("House rules").click();
  await page.locator("[name=match_points]").fill("3");
  const warning = "You have changed a house rule (Points to win), so this is unrated";
  await page.getByText(warning).waitFor();
  await button(page, "Play").click();
  await told(page, warning);
  await button(page, "Stop looking").click();
  await page.getByText("Take a seat").waitFor();
}

export async function aDoubleTapMakesOneChallengeWhichNamesItsTerms() {
  const [anna, bela] = await friends();
  const annas = await open("/play#friends", PHONE, { as: anna, ...withClock });
  const elsewhere = await bela.call("/games", { ...snapszer(STRONG, WEAK), bots: ["novice"] });
  const belas = await atTable(bela, elsewhere, PHONE);
  await annas.getByLabel("Clock").selectOption("120");
  await annas.getByLabel("Matches").selectOption("3");
  await tapTwice(annas, button(annas, "Challenge"));
  await told(annas, "Waiting for an answer");
  await belas.getByText(/Anna challenges you to Snapszer.*Best of 3.*2 minutes for each turn/).waitFor();
  assert.equal((await bela.call<Challenges>("/challenges")).challenges.length, 1);
  await fits(belas, "offer-at-a-table");

  await button(belas, "Later").click();
  await belas.locator(".call").waitFor({ state: "detached" });
  await belas.evaluate("location.hash = ''");
  await belas.getByText("Anna challenges you").waitFor();
  await bela.call(`/players/me/blocks/${anna.id}`, {}, "PUT");
  await belas.locator(".call").waitFor({ state: "detached" });
}

export async function aQuestionThatTheClockHasOutrunGoesAway() {
  const [anna, bela, game] = await pair(snapszer(STRONG, WEAK));
  await bela.play(game, { type: "pass" });
  const page = await atTable(anna, game, PHONE);
  await button(page, "Close the talon").click();
  await page.getByRole("dialog").waitFor();
  // As the server would when her time ran out.
  await anna.play(game, { type: "play", card: "ace-hearts" });
  await page.getByRole("alert").getByText("The game moved on first").waitFor();
  assert.equal(await page.getByRole("dialog").count(), 0);
}

export async function aWatcherFollowsASeries() {
  const [, bela, game] = await pair({ game: "snapszer", best_of: 3, watchable: true });
  const page = await open(`/play#game=${game.id}`, PHONE, { expectsErrors: true });
  await told(page, "Series 0 : 0");
  await bela.call(`/games/${game.id}/resign`, {});
  await page.waitForURL((url) => !url.href.endsWith(game.id));
  await Promise.all([told(page, "Series 1 : 0"), told(page, "to move")]);
}

export async function aSeriesGoesOnOnlyOnceTheLastResultHasBeenRead() {
  const [anna, bela, game] = await pair({ game: "snapszer", best_of: 3, options: { match_points: 1 } });
  const page = await atTable(anna, game, PHONE, { expectsErrors: true });
  await told(page, "Series 0 : 0");
  const hasHeardOfNext = page.waitForResponse(
    async (response) => response.url().includes("wait=") && Boolean((await response.json()).series?.next_id),
    { timeout: 60_000 },
  );
  for (let view = game; view.turn !== null;) {
    const mover = [anna, bela][view.turn ?? 0];
    const { legal_moves } = await mover.call(`/games/${game.id}`);
    view = await mover.call(
      `/games/${game.id}/moves`,
      legal_moves.find(({ type }) => type === "close") ?? legal_moves[0],
    );
  }
  await hasHeardOfNext;
  await button(page, "Continue").click({ trial: true, timeout: 60_000 });
  assert(page.url().endsWith(game.id));
  await button(page, "Continue").click();
  await page.waitForURL((url) => !url.href.endsWith(game.id));
}

export async function aCallReachesIntoADialogAndTakesNobodyAwayFromIt() {
  const [anna, bela] = await friends();
  const cili = await Player.named("Cili");
  const { id, invite_code } = await bela.call("/tournaments", { name: "Cup", game: "snapszer", format: "knockout" });
  // The first seed has the bye.
  for (const player of [bela, cili, anna]) await player.call("/tournaments/join", { invite_code });
  const page = await open("/play#account", PHONE, { as: anna });
  await confirm(page, "Get a recovery code");
  const dialog = page.getByRole("dialog", { name: "Recovery code", exact: true });
  await dialog.waitFor();
  await bela.call(`/tournaments/${id}/start`, {});
  await dialog.getByRole("link", { name: "Go to the table" }).click({ trial: true });
  await shoot(page, "call-in-a-dialog");
  await button(page, "Close").click();
  await page.locator(".hand").waitFor();

  await cili.call("/players/me", {}, "DELETE");
  await told(page, "Deleted player resigned");
}
