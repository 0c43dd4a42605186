// People, against each other.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { chinchon } from "../decks.ts";
import { atTable, button, confirm, DESKTOP, hasTurn, open, pair, PHONE, Player, shoot, told } from "../pages.ts";
import { url } from "../server.ts";

/** Throws the dearest loose card, or closes with it. */
async function playPlainly(page: Page) {
  await button(page, "Draw from the stock").click();
  await told(page, "Your turn: discard");
  const cards = await page
    .locator(".hand :not(.melded):enabled")
    .evaluateAll((all) => all.map((card) => card.dataset.key ?? ""));
  const cost = (card: string) => (card === "joker" ? 0 : parseInt(card) || 10);
  await page
    .locator(
      cards.length ? `.hand [data-key="${cards.sort((a, b) => cost(b) - cost(a))[0]}"]:not(.melded)` : ".hand button",
    )
    .first()
    .click({ position: { x: 12, y: 30 } });
  if (await page.locator(".picked").count()) {
    assert.equal(await page.locator(".picked").getByRole("img", { name: "ends the round" }).count(), 1);
    await button(page, /^Close with/).click();
  }
}

export async function houseRulesBetweenTwoBrowsers() {
  const [host, name] = [await open("/play", DESKTOP), "<img src=x onerror=alert(1)>"];
  await host.getByText("Chinchón", { exact: true }).click();
  await host.getByLabel("Your name").fill("Inés");
  await host.getByLabel("Opponents").selectOption("friends");
  await host.getByLabel("Rules").selectOption("argentine");
  await host.getByText("Close only with no loose card").waitFor();
  await host.getByLabel("Clock").selectOption("120");
  await host.getByText("House rules").click();
  for (const [option, value] of Object.entries({ out_at: "70", close_max_cards: "7", close_max_points: "100" }))
    await host.locator(`[name=${option}]`).fill(value);
  await shoot(host, "house-rules");
  await button(host, "Play").click();
  await button(host, "Copy link").click();
  await told(host, "Copied.");
  await shoot(host, "invite");

  const guest = await open(await host.evaluate("navigator.clipboard.readText()"), PHONE);
  await guest.getByText("Chinchón · Argentine · Out at 70").waitFor();
  await guest.getByLabel("Your name").fill(name);
  await shoot(guest, "join");
  await button(guest, "Join").click();
  await Promise.all([told(host, name), told(guest, "Out at 70")]);
  assert.doesNotMatch(await guest.locator(".felt").innerText(), /re-entr/, "two players never get one");
  assert.match(await host.getByRole("timer").innerText(), /^[12]:\d\d$/);
  await Promise.any([host, guest].map(hasTurn));
  await playPlainly((await host.locator(".pile:enabled").count()) ? host : guest);
  for (const page of [host, guest]) {
    await page.getByRole("dialog", { name: "Round 1" }).waitFor();
    assert.equal(await page.locator("dialog .card").count(), 14);
  }
  await shoot(guest, "chinchon-result");
}

export async function whoWentOutAndCameBackIsShown() {
  const options = {
    out_at: 1,
    reentries: 1,
    desperate_close_at: 0,
    close_max_cards: 7,
    close_max_points: 100,
    chinchon_full_hands: false,
  };
  const run = (suit: string) => [1, 2, 3, 4, 5, 6, 7].map((rank) => `${rank}-${suit}`).join(" ");
  const junk = "8-coins sota-coins 9-cups caballo-cups 1-swords 5-swords 3-batons";
  const [anna, , game] = await pair(chinchon(options, [run("coins"), run("cups"), junk], "9-coins"));
  const cili = await Player.named("Cili");
  await cili.call("/games/join", { invite_code: game.invite_code });
  const page = await atTable(cili, game, PHONE);
  await told(page, "Anna to move");
  await anna.call(`/games/${game.id}/moves`, { type: "chinchon" });
  await page.getByRole("dialog").getByText("Has reached 1, and is out").waitFor();
  await button(page, "Continue").click();
  await button(page, "Come back on 0").click();
  await page.locator(".sheet").getByText("back on 0").waitFor();
  await confirm(page, "Resign");
  await told(page, "Cili (you) resigned");
  await button(page, "Resign").waitFor({ state: "detached" });
}

export async function aClockIsRightOnASlowDeviceAndItsMissesAreTold() {
  const anna = await Player.named("Anna");
  const game = await anna.call("/games", {
    game: "chinchon",
    bots: ["novice"],
    turn_seconds: 5,
    options: { close_max_points: 0, close_max_cards: 0, out_at: 1000 },
  });
  const prepare = (page: Page) => page.addInitScript("{ const { now } = Date; Date.now = () => now() - 90_000; }");
  const page = await atTable(anna, game, PHONE, { prepare });
  assert.match(await page.getByRole("timer").innerText(), /^0:0[0-6]$/);
  await told(page, "once more forfeits");
  await shoot(page, "warning");
  await told(page, "ran out of time three times, and forfeits");
  assert.doesNotMatch(await page.locator("main").innerText(), /resigned/);
}

export async function noGameAndNoRematchGetsLost() {
  const [anna, bela, game] = await pair({ game: "snapszer", first_dealer: 0 });
  for (let newer = 0; newer < 9; newer++) await anna.call("/games", { game: "chinchon" });
  const annas = await open("/play", PHONE, { as: anna });
  await annas.locator(".row").first().getByText("Your turn").click();
  await told(annas, "away");
  const belas = await atTable(bela, game, DESKTOP);
  await annas.locator(".away").waitFor({ state: "detached" });
  await button(belas, "Say").click();
  await button(belas, "Good luck!").click();
  await told(annas, "Good luck!");

  await bela.call(`/games/${game.id}/resign`, {});
  await told(annas, "Béla resigned");
  await button(annas, "Rematch").click();
  await told(annas, "Waiting for an answer");
  await belas.getByText("Anna wants a rematch").waitFor();
  await shoot(belas, "offer");
  await button(belas, "Accept").click();
  await Promise.any([annas, belas].map((page) => button(page, "Pass").waitFor()));
  await bela.call(`/games/${annas.url().split("=")[1]}/resign`, {});

  await belas.goto(`${url}/play#game=${game.id}`);
  await told(belas, "Anna won the match");
  await annas.goto(`${url}/play`);
  await annas.getByLabel("Opponents").getByText("Challenge Béla").waitFor({ state: "attached" });
  await button(belas, "Rematch").click();
  await button(annas, "Decline").click();
  await told(belas, "The offer was declined");
  await button(belas, "Rematch").click();
  await annas.getByText("Béla wants a rematch").waitFor();
}

export async function aGameIsWatchedFromItsLinkAndFromTheList() {
  const [anna, bela] = [await Player.named("Anna"), await Player.named("Béla")];
  const { invite_code } = await anna.call("/games", { game: "chinchon", first_dealer: 1, watchable: true });
  const game = await bela.call("/games/join", { invite_code });
  const page = await open(`/play#game=${game.id}`, PHONE, { expectsErrors: true });
  await told(page, "Anna to move");
  await page.getByRole("link", { name: "Games" }).first().click();
  await page.getByRole("link", { name: "Anna, Béla" }).first().click();
  await told(page, "Anna to move");
  await anna.call(`/games/${game.id}/moves`, { type: "draw", from: "stock" });
  await told(page, "Anna drew from the stock");
  assert.equal(await page.locator("[data-card]").count(), 1);
  await shoot(page, "watching");

  const annas = await atTable(anna, game, DESKTOP);
  await button(annas, "Copy link").click();
  assert.equal(await annas.evaluate("navigator.clipboard.readText()"), `${url}/play#game=${game.id}`);
  const latecomer = await open(`/play#join=${invite_code}`, PHONE, { expectsErrors: true });
  await latecomer.getByRole("link", { name: "Watch", exact: true }).click();
  await told(latecomer, "Anna to move");
}

export async function botsOfAChosenLevelFillATable() {
  const anna = await Player.named("Anna");
  const page = await atTable(anna, await anna.call("/games", { game: "snapszer" }), PHONE);
  await page.getByLabel("Level of the bots").selectOption("expert");
  await button(page, "Fill with bots").click();
  await told(page, "Expert bot");
}

export async function strangersWhoFallOut() {
  const pages = [await open("/play", DESKTOP), await open("/play", PHONE)];
  for (const page of pages) {
    await page.getByLabel("Opponents").selectOption("anyone");
    assert.deepEqual(
      [await page.getByLabel("Clock").inputValue(), await page.getByLabel("Clock").getByText("None").count()],
      ["60", 0],
    );
    await page.getByLabel("Clock").selectOption("86400");
    await button(page, "Play").click();
  }
  const phone = pages[1];
  await button(phone, "Report or block").click();
  await button(phone, "Report").click();
  await button(phone, "Block").click();
  await phone.getByText("Reported.").waitFor();
  await phone.getByText("Blocked:").waitFor();
  await shoot(phone, "report");
  await phone.goto(`${url}/play#friends`);
  await button(phone, "Unblock").click();
  await phone.getByText("Blocked players").waitFor({ state: "detached" });
}
