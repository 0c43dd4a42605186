// A newcomer, against bots.

import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { atTable, button, DESKTOP, hand, hasTurn, open, PHONE, Player, shoot, SIDEWAYS, SMALL, told } from "./pages.ts";

const PACK = ["hearts", "bells", "leaves", "acorns"].flatMap((suit) =>
  ["ace", "10", "king", "ober", "unter"].map((rank) => `${rank}-${suit}`),
);

/** A game of Snapszer in which the player leads, and leaves are trumps. */
async function dealt(mine: string, theirs: string) {
  const [a, b] = [mine.split(" "), theirs.split(" ")];
  const top = [...a.slice(0, 3), ...b.slice(0, 3), "ace-leaves", ...a.slice(3), ...b.slice(3)];
  const decks = [[...top, ...PACK.filter((card) => !top.includes(card))]];
  const anna = await Player.named("Anna");
  const game = await anna.call("/games", { game: "snapszer", bots: ["regular"], first_dealer: 1, decks });
  const page = await atTable(anna, game, PHONE);
  const moves: string[] = [];
  page.on("request", (request) => request.url().endsWith("/moves") && moves.push(request.postDataJSON().type));
  await hasTurn(page);
  return { page, moves };
}

const [WEAK, STRONG] = [
  "unter-hearts unter-bells ober-acorns unter-acorns king-bells",
  "ace-hearts 10-hearts ace-bells 10-bells king-hearts",
];

async function tapTwice(page: Page, control: Locator) {
  await control.click({ trial: true });
  const { x, y, width, height } = (await control.boundingBox()) ?? assert.fail();
  await page.mouse.click(x + width / 2, y + height / 2, { clickCount: 1 });
  await page.waitForTimeout(180);
  await page.mouse.click(x + width / 2, y + height / 2, { clickCount: 1 });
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
    /Regular bot: 3\.[^]*closed the talon, but lost[^]*had taken no trick at the close/,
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
  for (const gamble of ["Close the talon", "Declare snapszer"]) {
    await button(page, gamble).click();
    await page.getByRole("dialog").getByRole("button", { name: gamble }).click();
  }
  await button(page, "unter of hearts").click();
  await button(page, "Continue").click();
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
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
  for (const gamble of ["Close the talon", "Lay down"]) {
    await button(page, gamble).click();
    await page.getByRole("dialog").getByRole("button", { name: gamble }).click();
  }
  await told(page, /laid down/);
  assert.equal(await page.locator(".trick [data-card]").count(), 5);
}

export async function aGuidedDealByKeyboardInHungarian() {
  const page = await open("/", DESKTOP, { locale: "hu-HU" });
  await page.getByRole("link", { name: "Play" }).press("Enter");
  await page.getByLabel("A neved").fill("Anna");
  await shoot(page, "lobby");
  await button(page, "Tanulás segítővel").press("Enter");
  await told(page, /66 pontot kell ütnöd|Koppints|adu alsó|Bármivel/);
  await button(page, "Szabályok").press("Enter");
  assert.match(await page.getByRole("dialog").innerText(), /7 pontja[^]*Ász 11, tízes 10/);
  await page.keyboard.press("Escape");
  for (let turn = 0; !(await page.getByRole("dialog", { name: "1. osztás" }).count()); turn++) {
    assert(turn < 40, "the deal does not end");
    if (!(await hasTurn(page))) continue;
    await page.locator(".lesson").waitFor();
    for (let keys = 0; !(await page.locator(".hand :focus, .actions .primary:focus").count()); keys++) {
      assert(keys < 20, "the keys do not reach a move");
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  await page.locator("dialog button:focus").press("Enter");
  await hasTurn(page);
  assert.equal(await page.locator(".lesson").count(), 0);

  const before = await hand(page);
  await page.reload();
  await hasTurn(page);
  assert.deepEqual([await hand(page), await page.locator(".hand :focus").count()], [before, 0]);
  assert.match(await page.locator(".sheet").innerText(), /\+\d/);
}

export async function aGuidedRoundInSpanish() {
  const page = await open("/play", SMALL, { locale: "es" });
  await page.getByText("Chinchón", { exact: true }).click();
  await button(page, "Aprender con guía").click();
  await told(page, "Junta tres del mismo número");
  await page.locator(".hinted").click();
  await told(page, /Ahora tira una carta|Puedes acabar/);
  await page.locator(".hinted").first().waitFor();
  await fits(page, "guide-small");
  await button(page, "Quitar la guía").click();
  await button(page, "Pista").waitFor();
}

/** Nothing on the table is cut off, or lies on anything else. */
async function fits(page: Page, name: string) {
  await shoot(page, name);
  const { width, height } = page.viewportSize() ?? assert.fail();
  const parts = await page.locator(".felt > :not(.centre), .centre figure:not(.small)").all();
  const boxes = await Promise.all(parts.map(async (part) => (await part.boundingBox()) ?? assert.fail()));
  for (const [place, a] of boxes.entries()) {
    assert(
      a.x >= 0 && a.y >= 0 && a.x + a.width <= width && a.y + a.height <= height,
      `${name}: part ${place} is cut off`,
    );
    const overlaps = (b: typeof a) =>
      a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width && a.y + 1 < b.y + b.height && b.y + 1 < a.y + a.height;
    assert(!boxes.slice(0, place).some(overlaps), `${name}: part ${place} lies on another`);
  }
}

export async function everyTableFitsEveryScreen() {
  const anna = await Player.named("Anna");
  for (const [game, seats] of [
    ["snapszer", 2],
    ["chinchon", 3],
    ["chinchon", 8],
  ] as const) {
    const rules = game === "chinchon" ? { preset: "argentine" } : {};
    const request = { game, seats, bots: Array(seats - 1).fill("novice"), first_dealer: seats - 1, ...rules };
    const page = await atTable(anna, await anna.call("/games", request), DESKTOP);
    if (game === "chinchon") await button(page, "Draw from the stock").click();
    await page.locator(".hand :enabled").first().waitFor();
    for (const [name, size] of Object.entries({ DESKTOP, PHONE, SMALL, SIDEWAYS })) {
      await page.setViewportSize(size);
      await fits(page, `${game}-${seats}-${name.toLowerCase()}`);
    }
  }
}

export async function failuresArePlain() {
  const anna = await Player.named("Anna");
  const game = await anna.call("/games", { game: "snapszer", bots: ["novice"], first_dealer: 0 });
  const stranger = await open(`/play#game=${game.id}`, PHONE, { expectsErrors: true });
  await stranger.getByText("You have no seat at that table").waitFor();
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
  await page.waitForFunction(() => localStorage.getItem("talon.moves")?.includes("pass"));
  await page.reload();
  await page.unroute("**/v1/**");
  await page.getByText("The server does not answer").waitFor({ state: "hidden" });
  await told(page, "play a card");
}

export async function aMoveThroughSwagger() {
  // Swagger UI takes its time over a document of this size.
  const page = await open("/docs/", DESKTOP, { prepare: async (page) => page.setDefaultTimeout(120_000) });
  async function execute(operation: string, id?: string) {
    const block = page.locator(`.opblock[id$="-${operation}"]`);
    await block.locator(".opblock-summary-control").click();
    if (id) await block.getByPlaceholder("id", { exact: true }).fill(id);
    const answer = page.waitForResponse((response) => response.request().method() === "POST");
    await block.getByRole("button", { name: "Execute" }).click();
    return (await answer).json();
  }
  const { access_token } = await execute("sign_up");
  await page.locator(".auth-wrapper .authorize").click();
  await page.locator(".modal-ux input").first().fill(access_token);
  await page.locator(".modal-ux button.authorize").first().click();
  await page.locator(".modal-ux .btn-done").first().click();
  await page.reload();
  const created = await execute("create_game");
  const moved = await execute("make_move", created.id);
  await page.getByText("get the game again").waitFor();
  assert.deepEqual([moved.version, moved.turn], [2, 1]);
}

export async function aTrickForThreeAndOneForFour() {
  const anna = await Player.named("Anna");
  const decks = [[...PACK, "9-hearts", "9-bells", "9-leaves", "9-acorns"]];
  for (const [seats, call] of [
    [3, "Call leaves"],
    [4, "Call ace of leaves"],
  ] as const) {
    const table = { bots: Array(seats - 1).fill("novice"), first_dealer: seats - 1, decks };
    const page = await atTable(anna, await anna.call("/games", { game: `snapszer-${seats}`, ...table }), PHONE);
    await hasTurn(page);
    await shoot(page, `snapszer-${seats}-call`);
    await button(page, call).click();
    await button(page, "Pass").click();
    await button(page, "ace of hearts").click();
    await told(page, /took it$/);
    await hasTurn(page);
    assert.equal((await hand(page)).length, 24 / seats - 1);
    await shoot(page, `snapszer-${seats}`);
  }
}
