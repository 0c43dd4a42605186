// The console for support staff.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { components } from "talon-api";
import { button, call, DESKTOP, open, PHONE, Player, shoot, type View } from "../pages.ts";
import { adminToken } from "../server.ts";

type Schemas = components["schemas"];

const MARKUP = "<img src=x onerror=alert(1)>";

async function signIn(token: string, place = "") {
  const page = await open(`/admin#${place}`, DESKTOP, { locale: "hu", expectsErrors: true });
  await page.getByLabel("Your token").fill(token);
  await button(page, "Sign in").click();
  return page;
}

const tab = (page: Page, name: string) => page.getByRole("navigation").getByRole("link", { name }).click();
const panel = (page: Page, name: string) =>
  page.locator("section", { has: page.getByRole("heading", { name, exact: true }) });

/** Taps a button that asks first, fills in what it asks, and says yes. */
async function act(page: Page, name: string, fields: Record<string, string> = {}) {
  await button(page, name).first().click();
  const dialog = page.getByRole("dialog", { name });
  await dialog.getByRole("button", { name: "Cancel" }).and(page.locator(":focus")).waitFor();
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
  await dialog.getByRole("button", { name, exact: true }).click();
  await dialog.waitFor({ state: "detached" });
}

async function takeSecret(page: Page) {
  const secret = await page.locator(".secret").innerText();
  await button(page, "Done").click();
  return secret;
}

async function ratedGame(winner: Player, loser: Player, game = "snapszer") {
  const players = [winner, loser];
  const { id } = await call<View>(adminToken, "/admin/games", {
    game,
    players: players.map(({ id }) => id),
    rated: true,
  });
  for (let moves = 0; moves < 6; moves++) {
    const mover = players[(await winner.call(`/games/${id}`)).turn ?? assert.fail()];
    await mover.play({ id }, (await mover.call(`/games/${id}`)).legal_moves[0]);
  }
  await loser.call(`/games/${id}/resign`, {});
  return id;
}

export async function aLostAccountIsFoundAmongNamesakesAndGivenBack() {
  const [lost, namesake] = [await Player.named("Kovács Anna"), await Player.named("Kovács Anna")];
  await ratedGame(lost, await Player.named(MARKUP));
  const page = await signIn(adminToken);
  await page.getByRole("img", { name: /Sign-ups: \d+ in 30 days/ }).waitFor();
  await shoot(page, "console-overview");
  await tab(page, "Players");
  await page.getByLabel("Name, id or friend code").fill("anna kovacs");
  await button(page, "Find").click();
  await panel(page, "Found")
    .getByText(namesake.credentials.player.friend_code ?? "")
    .waitFor();
  await page
    .locator("tr", { hasText: lost.credentials.player.friend_code ?? "" })
    .getByRole("link")
    .click();
  await panel(page, "Games").getByRole("link", { name: MARKUP }).waitFor();

  await act(page, "Sign out everywhere");
  await panel(page, "Past actions").getByText("sign out").waitFor();
  await assert.rejects(lost.call("/players/me"));
  await act(page, "Give a recovery code", { Note: "Knew her last opponent." });
  const back = await call<Schemas["Credentials"]>("", "/tokens", { recovery_code: await takeSecret(page) });
  assert.equal(back.player.id, lost.id);
  await page.getByText("Knew her last opponent.").waitFor();
  await shoot(page, "console-player");

  await act(page, "Rename", { "New name": "Kiss Anna" });
  await page.getByRole("heading", { name: "Kiss Anna" }).waitFor();
  await act(page, "Suspend");
  await page.getByText("Suspended until").waitFor();
  await act(page, "Restore");
  await page.getByText("Suspended until").waitFor({ state: "detached" });
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  assert.equal(download.suggestedFilename(), `talon-player-${lost.id}.json`);
  await act(page, "Delete");
  await page.getByRole("heading", { name: "Newest players" }).waitFor();
  await assert.rejects(call(adminToken, `/admin/players/${lost.id}`));
}

export async function aReportedGameIsSteppedThroughAndVoidedByStaff() {
  const [cheat, victim] = [await Player.named("Dénes"), await Player.named("Béla")];
  await ratedGame(cheat, victim, "chinchon");
  const game = await ratedGame(cheat, victim);
  await victim.call("/reports", { player_id: cheat.id, game_id: game, reason: "cheating", note: MARKUP });

  const operator = await signIn(adminToken, "staff");
  await act(operator, "Add someone", { Name: "Reader" });
  const reader = await signIn(await takeSecret(operator), "reports");
  await reader.getByText(MARKUP).waitFor();
  assert.equal(await button(reader, "Resolve").count(), 0);
  await act(operator, "Revoke");
  await operator.getByText("None.").waitFor();
  await reader.reload();
  await reader.getByLabel("Your token").waitFor();

  const { token } = await call<Schemas["StaffMember"]>(adminToken, "/admin/staff", { name: "Zsófi", may_act: true });
  const page = await signIn(token ?? "", "reports");
  await page.getByRole("link", { name: "See the game" }).click();
  assert.match(await panel(page, "How often they have met").innerText(), /(Dénes and Béla|Béla and Dénes)\s+2/);
  await button(page, "Next").click();
  await page.getByText(/Step 2 of \d+, at [\d:]+, after [\d.]+ s/).waitFor();
  assert.equal(await page.locator(".cards .card").count(), 10);
  await shoot(page, "console-game");
  await act(page, "Void", { Note: "Saw the other hand." });
  assert.match(await panel(page, "Past actions").locator("tr", { hasText: "void" }).innerText(), /Zsófi/);
  assert.equal((await victim.call<Schemas["Stats"]>("/players/me/stats")).standings[0].rating, null);
  await tab(page, "Reports");
  await act(page, "Resolve");
  await panel(page, "Open").getByText("None.").waitFor();
}

export async function aLiveGameShowsNoCardAndCanBeAborted() {
  const anna = await Player.named("Anna");
  const { id } = await anna.call("/games", { game: "snapszer", bots: ["novice"] });
  const page = await signIn(adminToken, "games");
  await page.locator(`a[href="#game=${id}"]`).click();
  await page.getByText("They are shown only for a finished game.").waitFor();
  assert.equal(await page.locator(".card").count(), 0);
  await act(page, "Abort");
  await page.getByText("aborted: by operator").waitFor();
}

export async function playersSeeAnOfficialTournamentAndTheSwitches() {
  const anna = await Player.named("Anna");
  await anna.call("/tournaments", { name: "Spring Cup", game: "snapszer", format: "knockout", public: true });
  const page = await signIn(adminToken, "tournaments");
  await page.getByRole("link", { name: "Hold an official one" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Spring Cup");
  await button(page, "Hold it").click();
  await page.getByRole("heading", { name: "Spring Cup Official" }).waitFor();
  const annas = await open("/play#tournaments", PHONE, { as: anna, locale: "hu" });
  await annas.getByText("Hivatalos").waitFor();
  await act(page, "Call it off");
  await page.getByText("cancelled").waitFor();

  await tab(page, "Switches");
  await page.locator("input[lang=hu]").fill(`Este karbantartás ${MARKUP}`);
  await page.getByLabel("Closed for maintenance").check();
  await button(page, "Save").click();
  await annas.getByText(`Este karbantartás ${MARKUP}`).waitFor();
  await annas.getByText("Karbantartás miatt").waitFor();
  await Promise.all([shoot(annas, "announcement"), shoot(page, "console-switches")]);
  await page.locator("input[lang=hu]").fill("");
  await page.getByLabel("Closed for maintenance").uncheck();
  await button(page, "Save").click();
  await annas.locator("#status p").first().waitFor({ state: "detached" });
}
