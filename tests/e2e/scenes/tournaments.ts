// Holding a tournament, playing in it and following it.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { components } from "talon-api";
import { button, call, confirm, DESKTOP, hasTurn, open, PHONE, Player, shoot, told } from "../pages.ts";
import { adminToken, restart } from "../server.ts";

type Tournament = components["schemas"]["Tournament"];

const HALL = { width: 1920, height: 1080 };
const SURNAMES = "Kovács Szentgyörgyi Nagy Tóth Horváth Varga Kiss Molnár Németh Farkas".split(" ");

const crowd = (count: number) =>
  Promise.all(
    Array.from({ length: count }, (_, n) => Player.named(`${SURNAMES[n % 10]} ${"ABCD"[Math.floor(n / 10)]}.`)),
  );

/** The earliest that is not yet decided. */
const roundInPlay = ({ rounds }: Tournament) => rounds.find(({ pairings }) => pairings.some(({ places }) => !places));

/** At each table, whoever is later in `players` resigns. Gives the tournament once its next round is seated, or it is over. */
async function settleRound(players: Player[], tournament: Tournament) {
  const { number, pairings } = roundInPlay(tournament) ?? assert.fail();
  for (const { player_ids, game_ids, places } of pairings) {
    const loser = players.findLast((player) => player_ids.includes(player.id));
    if (!places) await loser?.call(`/games/${game_ids[0]}/resign`, {});
  }
  for (let tries = 0; tries < 300; tries++) {
    await sleep(100);
    const now = await players[0].call<Tournament>(`/tournaments/${tournament.id}`);
    if (roundInPlay(now)?.number !== number) return now;
  }
  assert.fail("the tournament does not go on");
}

async function enterAndStart(players: Player[], terms: object) {
  const { id, invite_code } = await call<Tournament>(adminToken, "/admin/tournaments", {
    game: "snapszer",
    public: true,
    turn_seconds: 600,
    ...terms,
  });
  for (const player of players) await player.call("/tournaments/join", { invite_code });
  return call<Tournament>(adminToken, `/admin/tournaments/${id}/start`, {});
}

export async function aClubEvening() {
  const host = await open("/play", DESKTOP, { expectsErrors: true });
  await host.getByRole("link", { name: "Tournaments" }).click();
  await host.getByRole("link", { name: "Hold a tournament" }).click();
  await host.getByLabel("Name of the tournament").fill("<b>Club night</b>");
  await host.getByLabel("Your name").fill("Anna");
  await host.getByLabel("Clock").selectOption("120");
  await shoot(host, "hold");
  await button(host, "Create").click();
  const link = await host.getByLabel("Invite link").inputValue();
  const [hall] = await Promise.all([host.waitForEvent("popup"), host.getByText("Screen for the hall").click()]);
  await hall.setViewportSize(HALL);

  const guest = await open(link, PHONE, { locale: "hu", expectsErrors: true });
  await guest.getByRole("heading", { name: "<b>Club night</b>" }).waitFor();
  await guest.getByLabel("A neved").fill("Béla");
  await shoot(guest, "enter");
  await button(guest, "Nevezek").click();
  await button(guest, "Visszalépek").waitFor();
  const others = await crowd(2);
  for (const player of others) await player.call("/tournaments/join", { invite_code: link.split("=")[1] });
  await Promise.all([host, hall, guest].map((page) => page.getByText("Kovács A.").waitFor()));
  await hall.getByRole("img", { name: "Scan to enter" }).evaluate((image: HTMLImageElement) => image.decode());
  await Promise.all([shoot(hall, "hall-waiting"), shoot(guest, "tournament-waiting")]);
  const [players, id] = [[await Player.at(host), await Player.at(guest), ...others], host.url().split("=")[1]];

  // Wherever a player is, they are taken to each game.
  await guest.getByRole("link", { name: "Barátok" }).click();
  await confirm(host, "Start");
  await host.locator(".hand").waitFor();
  let tournament = await players[0].call<Tournament>(`/tournaments/${id}`);
  while (tournament.status === "active") {
    const { number, pairings } = roundInPlay(tournament) ?? assert.fail();
    for (const [place, page] of [host, guest].entries()) {
      const own = pairings.find(({ player_ids }) => player_ids.includes(players[place].id));
      await page.waitForURL(`**/play#game=${own?.game_ids[0]}`);
      await page.locator(".hand").waitFor();
    }
    await hall.getByRole("heading", { name: number < 4 ? `Round ${number}` : "Final", exact: true }).waitFor();
    if (number === 1) {
      await hall.locator(".pairing.live b", { hasText: "0" }).first().waitFor();
      await shoot(hall, "hall-playing");
      const latecomer = await open(link, PHONE, { expectsErrors: true });
      await latecomer.getByText("It is too late to enter").waitFor();
      await latecomer.getByRole("link", { name: "Follow it" }).click();
      await latecomer.locator(".pairing.live").first().waitFor();
      assert.equal(
        await latecomer.locator("a.pairing").count(),
        0,
        "a private tournament's tables are not theirs to see",
      );
      await latecomer.context().close();
    }
    if (number === 2) await restart().then(() => guest.reload());
    if (number === 4) await Promise.any([host, guest].map(hasTurn));
    tournament = await settleRound(players, tournament);
  }
  await told(host, "You won the match");
  await host.getByRole("link", { name: "Tournament", exact: true }).click();
  for (const page of [host, hall])
    assert.match(await page.locator("section", { hasText: "Final standings" }).innerText(), /1\s+Anna\s+2\s+Béla/);
  await hall.locator("section", { hasText: "Winner" }).getByText("Anna").waitFor();
  await Promise.all([shoot(host, "tournament-finished"), shoot(hall, "hall-finished")]);
}

export async function aFieldOfThirtySevenOnAPhoneAndInTheHall() {
  const players = await crowd(37);
  let tournament = await enterAndStart(players, { name: "Tavaszi snapszerbajnokság", format: "groups" });
  const visitor = { as: await Player.named("Néző"), locale: "hu", expectsErrors: true };
  const phone = await open("/play#tournaments", PHONE, visitor);
  await phone.getByRole("link", { name: "Tavaszi" }).waitFor();
  await shoot(phone, "tournaments");
  await phone.getByRole("link", { name: "Tavaszi" }).click();
  const hall = await open(`/play#hall=${tournament.standings_code}`, HALL, { locale: "hu", expectsErrors: true });
  for (const [round, title, sight] of [
    [3, "3. forduló", "7. csoport"],
    [8, "Elődöntő", "Ágrajz"],
  ] as const) {
    while (roundInPlay(tournament)?.number !== round) tournament = await settleRound(players, tournament);
    for (const [name, page] of Object.entries({ phone, hall })) {
      await page.getByRole("heading", { name: title }).waitFor();
      await page.getByRole("heading", { name: sight }).waitFor();
      await shoot(page, `field-${name}-${round}`);
    }
  }
  await phone.locator(".pairing.live").first().click();
  await told(phone, "következik");
}

export async function anEntrantWithdrawsAndTheOrganiserCallsItOff() {
  const [anna, bela] = await crowd(2);
  const { id, invite_code } = await anna.call<Tournament>("/tournaments", {
    name: "Cup",
    game: "chinchon",
    format: "knockout",
  });
  const belas = await open("/play#join=", PHONE, { as: bela, expectsErrors: true });
  await belas.getByLabel("Invite code").fill(invite_code ?? "");
  await button(belas, "Continue").click();
  await button(belas, "Enter").click();
  const annas = await open(`/play#tournament=${id}`, PHONE, { as: anna });
  await belas.getByText("1 entrant").waitFor();
  await annas.getByText("1 entrant").waitFor();
  await confirm(belas, "Withdraw");
  await annas.getByText("0 entrants").waitFor();
  await confirm(annas, "Call it off");
  await annas.getByText("Called off").waitFor();
}

export async function theOrganiserRunsASwiss() {
  const [anna, bela, cili, dani] = await crowd(4);
  const host = await open("/play#hold", DESKTOP, { as: anna });
  await host.getByLabel("Name of the tournament").fill("Swiss night");
  await host.getByLabel("Format").selectOption("swiss");
  await host.getByLabel("Rounds", { exact: true }).fill("2");
  await host.getByLabel("I play too").uncheck();
  await button(host, "Create").click();
  const invite_code = (await host.getByLabel("Invite link").inputValue()).split("=")[1];
  const hall = await open(`/play#hall=${invite_code}`, HALL);
  for (const player of [anna, bela, cili, dani]) await player.call("/tournaments/join", { invite_code });
  await hall.getByText("4 entrants").waitFor();

  const answer = (label: string) => host.getByRole("dialog").getByRole("button", { name: label, exact: true }).click();
  await button(host, "Change").click();
  await host.getByRole("dialog").getByLabel("Name of the tournament").fill("Friday");
  await answer("Save");
  await hall.getByRole("heading", { name: "Friday" }).waitFor();
  await button(host, "Remove an entrant").click();
  await host.getByRole("dialog").getByRole("combobox").selectOption(anna.id);
  await answer("Remove");
  await hall.getByText("3 entrants").waitFor();
  await confirm(host, "Start");
  await hall.getByRole("columnheader", { name: "Bh" }).waitFor();
  await hall.getByText("bye").waitFor();
  await shoot(hall, "hall-swiss");
}

export async function theLeaderboardGoesPastItsFirstPage() {
  const players = await crowd(22);
  let tournament = await enterAndStart(players, {
    name: "League",
    game: "chinchon",
    format: "round_robin",
    rated: true,
  });
  while (tournament.status === "active") tournament = await settleRound(players, tournament);
  const page = await open("/play#boards", PHONE, { as: players[21], locale: "hu" });
  await page.getByLabel("Játék").selectOption("chinchon");
  await page.getByText(/helyezésed.*22/).waitFor();
  await button(page, "Mutass többet").waitFor();
  assert.equal(await page.locator("tr[aria-current]").count(), 0);
  await shoot(page, "leaderboard");
  await button(page, "Mutass többet").click();
  assert.match(await page.locator("tr[aria-current]").innerText(), /^22\s+Szentgyörgyi C.\s+-?\d+\s+0–21$/);
  for (const [board, rows] of Object.entries({ friends: 1, month: 22 })) {
    await page.getByLabel("Lista").selectOption(board);
    await page.waitForFunction((rows) => document.querySelectorAll("tr:has(td)").length === rows, rows);
  }
}
