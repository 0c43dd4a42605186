// One player, against bots.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { snapszer, STRONG, WEAK } from "../decks.ts";
import {
  ACCOUNT_KEY,
  atTable,
  button,
  confirm,
  DESKTOP,
  fits,
  hasTurn,
  open,
  PHONE,
  Player,
  shoot,
  SIDEWAYS,
  SMALL,
  tapTwice,
  told,
  withClock,
} from "../pages.ts";
import { restart } from "../server.ts";

async function dealt(mine: string, theirs: string) {
  const anna = await Player.named("Anna");
  const page = await atTable(
    anna,
    await anna.call("/games", { ...snapszer(mine, theirs), bots: ["regular"] }),
    PHONE,
    withClock,
  );
  const moves: string[] = [];
  page.on("request", (request) => request.url().endsWith("/moves") && moves.push(request.postDataJSON().type));
  await hasTurn(page);
  return { page, moves };
}

export async function aGambleAsksFirstAndItsFailureIsShown() {
  const { page, moves } = await dealt(WEAK, STRONG);
  await button(page, "Close the talon").click();
  const question = page.getByRole("dialog", { name: "Close the talon" });
  assert.match(await question.innerText(), /3 to you if you do, 3 to them if not. One lost trick/);
  await shoot(page, "gamble");
  await tapTwice(page, question.getByRole("button", { name: "Close the talon" }));
  await button(page, "Lay down").waitFor();
  await page.evaluate(`{
    const animate = Element.prototype.animate;
    window.moved = [];
    Element.prototype.animate = function (...how) { moved.push(this.dataset.card); return animate.apply(this, how); };
  }`);
  await button(page, "unter of hearts").click();
  const result = page.getByRole("dialog", { name: "Deal 1" });
  assert.match(
    await result.innerText(),
    /3 game points to Regular bot\.[^]*closed the talon, but lost[^]*had taken no trick at the close/,
  );
  assert.equal(await page.locator('.centre [data-card="king-hearts"]').count(), 1, "the trick is still on the table");
  assert(await page.evaluate('["unter-hearts", "king-hearts"].every((card) => moved.includes(card))'));
  assert.deepEqual(moves, ["close", "play"]);
  await shoot(page, "snapszer-result");
}

export async function theReviewStepsThroughTheCostliestDecisions() {
  const { page } = await dealt(WEAK, STRONG);
  await button(page, "Hint").click();
  await told(page, /^Hint: Play .* \(\d+% to win\)$/);
  for (const gamble of ["Close the talon", "Declare snapszer"]) await confirm(page, gamble);
  await button(page, "unter of hearts").click();
  await button(page, "Continue").click();
  await confirm(page, "Resign");
  await button(page, "Review").click();

  const review = page.getByRole("dialog", { name: "Review" });
  await review.getByRole("img", { name: /your chance of winning, which ranged from 0% to \d+%/ }).waitFor();
  const made = [];
  for (const place of [1, 2]) {
    await review.getByText(new RegExp(`Deal 1 · Mistake ${place} of 2: −\\d+%`)).waitFor();
    made.push(await review.locator("dt:has(.made)").textContent());
    const held = await review.locator(".hand button").evaluateAll((cards) => cards.map((card) => card.dataset.key));
    assert.deepEqual(held.sort(), WEAK.split(" ").sort());
    assert.equal(await review.locator(".hand .hinted").count(), 1);
    await shoot(page, `review-${place}`);
    await button(page, "Next").click();
  }
  assert.deepEqual(made.sort(), ["Close the talonyour move", "Declare snapszeryour move"]);
  await page.keyboard.press("Escape");
  await review.waitFor({ state: "detached" });
}

export async function aDoubleTapIsOneMoveAndALaidDownHandIsShown() {
  const { page, moves } = await dealt(STRONG, WEAK);
  await tapTwice(page, button(page, "ace of hearts"));
  await told(page, "Anna (you) took");
  await hasTurn(page);
  assert.deepEqual(moves, ["play"]);
  for (const gamble of ["Close the talon", "Lay down"]) await confirm(page, gamble);
  await told(page, /laid down/);
  assert.equal(await page.locator(".trick [data-card]").count(), 5);
}

export async function everyTableFitsEveryScreen() {
  const anna = await Player.named("Anna");
  for (const [game, seats] of [
    ["snapszer", 2],
    ["snapszer-3", 3],
    ["snapszer-4", 4],
    ["chinchon", 3],
    ["chinchon", 8],
  ] as const) {
    const rules = game === "chinchon" ? { preset: "argentine" } : {};
    const request = { game, seats, bots: Array(seats - 1).fill("novice"), first_dealer: seats - 1, ...rules };
    const page = await atTable(anna, await anna.call("/games", request), DESKTOP);
    if (game === "chinchon") await button(page, "Draw from the stock").click();
    await hasTurn(page);
    for (const [name, size] of Object.entries({ DESKTOP, PHONE, SMALL, SIDEWAYS })) {
      await page.setViewportSize(size);
      await fits(page, `${game}-${seats}-${name.toLowerCase()}`, size === DESKTOP || size === SMALL);
    }
  }
}

export async function failuresArePlain() {
  const anna = await Player.named("Anna");
  const game = await anna.call("/games", { game: "snapszer", bots: ["novice"], first_dealer: 0 });
  const stranger = await open(`/play#game=${game.id}`, PHONE, { expectsErrors: true });
  await stranger.getByText("You have no seat at that table").waitFor();
  await stranger.getByRole("link", { name: "Games" }).click();
  await stranger.getByText("Take a seat").waitFor();

  // A proxy in front of a server that is down: the stream ends, and every request gets its error page.
  let isDown = false;
  const prepare = (page: Page) =>
    page.route("**/v1/**", (route) => {
      if (isDown) return route.fulfill({ status: 502, contentType: "text/html", body: "<h1>Bad Gateway</h1>" });
      return route.request().url().includes("/stream") ? route.fulfill({ body: "" }) : route.continue();
    });
  const page = await atTable(anna, game, PHONE, { expectsErrors: true, prepare });
  await hasTurn(page);
  isDown = true;
  await page.getByText("The server does not answer").waitFor();
  await button(page, "Hint").click();
  await page.getByRole("alert").getByText("The server did not answer").waitFor();
  // A move is never given up on, even by a page that has been loaded again.
  await button(page, "Pass").click();
  await page.waitForFunction((key) => localStorage.getItem(key)?.includes("pass"), `${ACCOUNT_KEY}.moves`);
  await page.reload();
  await page.unroute("**/v1/**");
  await page.getByText("The server does not answer").waitFor({ state: "hidden" });
  await told(page, "play a card");
}

export async function aMoveThatHangsIsSentAgainAndOneOutlivesARestart() {
  const anna = await Player.named("Anna");
  const game = await anna.call("/games", { ...snapszer(STRONG, WEAK), bots: ["regular"] });
  const prepare = (page: Page) => page.route("**/moves", () => {}, { times: 1 });
  const page = await atTable(anna, game, PHONE, { expectsErrors: true, prepare });
  await button(page, "ace of hearts").click();
  await told(page, "Your move has not got through yet");
  await fits(page, "slow-move");
  await told(page, "1 trick");
  await hasTurn(page);
  await Promise.all([restart(), button(page, "ace of bells").click()]);
  await told(page, "2 tricks");
}
