// What the table says of a deal, and of a match, that has ended.

import assert from "node:assert/strict";
import { chinchon, SIDES_PACK, snapszer, STRONG, WEAK } from "../decks.ts";
import type { Locator } from "playwright-core";
import { atTable, button, confirm, fits, hasTurn, pair, PHONE, Player, shoot, told } from "../pages.ts";

const RUN = "1-coins 2-coins 3-coins 4-coins 5-coins 6-coins 7-coins";
const TWO_MELDS = "1-coins 2-coins 3-coins 4-coins rey-cups rey-swords rey-batons";
const JUNK = "1-cups 4-swords 7-batons 8-cups sota-coins 6-swords 3-cups";
const ONE_MELD = "5-cups 5-swords 5-batons 9-cups 2-swords 1-batons 8-batons";
const [DRAW, CLOSE] = [
  { type: "draw", from: "discard" },
  { type: "close", card: "9-swords" },
];

const cardsIn = (part: Locator) =>
  part.locator("[data-card]").evaluateAll((all) => all.map((card) => card.dataset.card));
const play = (card: string) => ({ type: "play", card });

export async function aMarriageThatEndsADealIsShownEvenAfterAReload() {
  const terms = snapszer(
    "ace-hearts ace-bells king-leaves ober-leaves 10-hearts",
    "unter-hearts 10-bells ober-acorns unter-acorns king-bells",
  );
  const [anna, bela, game] = await pair({ ...terms, preset: "friendly" });
  await bela.play(game, { type: "pass" });
  const page = await atTable(anna, game, PHONE);
  await hasTurn(page);
  for (const [lead, answer] of [
    ["ace-hearts", "unter-hearts"],
    ["ace-bells", "10-bells"],
  ]) {
    await anna.play(game, play(lead));
    await bela.play(game, play(answer));
  }
  await anna.play(game, { type: "marriage", card: "king-leaves" });
  const result = page.getByRole("dialog", { name: "Deal 1" });
  for (const when of ["live", "recalled"]) {
    await result.getByText("Anna (you) announced 40 in leaves").waitFor();
    assert.deepEqual(await cardsIn(result), ["king-leaves", "ober-leaves"]);
    await shoot(page, `marriage-${when}`);
    // A result that has not been closed comes back.
    await page.reload();
  }
  await button(page, "Continue").click();
  await result.waitFor({ state: "detached" });
  await page.reload();
  await button(page, "Last result").click();
  await result.getByText("Anna (you) announced 40 in leaves").waitFor();
}

export async function aDealThatEndedBeforeTheTableOpenedIsShown() {
  const [anna, bela, game] = await pair(snapszer(STRONG, WEAK));
  await bela.play(game, { type: "pass" });
  await anna.play(game, play("ace-hearts"));
  await bela.play(game, play("unter-hearts"));
  await anna.play(game, { type: "close" }, { type: "lay_down" });
  const page = await atTable(bela, game, PHONE);
  await page.getByRole("dialog").getByText("Anna laid down").waitFor();
  assert.equal((await cardsIn(page.getByRole("dialog"))).length, 5);
}

export async function eachChinchonScoreSaysWhy() {
  const cases = [
    [
      { chinchon: "minus_ten" },
      RUN,
      [{ type: "chinchon" }],
      /-10 → -10\s+A Chinchón takes 10 off[^]*\+35 → 35\s+Against a Chinchón all seven/,
    ],
    [
      { clean_close_bonus: 10 },
      TWO_MELDS,
      [DRAW, CLOSE],
      /-10 → -10\s+Closed with no loose card: a bonus of 10[^]*\+20 → 20\s+Pays for the loose/,
    ],
    // Both pass the limit, and only the loser is out.
    [
      { out_at: 1, close_max_points: 10 },
      TWO_MELDS.replace("4-coins", "4-batons"),
      [DRAW, CLOSE],
      /→ 4\s+Pays for the loose cards.\s+[^H]*Béla[^]*Has reached 1, and is out/,
    ],
  ] as const;
  for (const [place, [options, own, moves, words]] of cases.entries()) {
    const [anna, , game] = await pair(chinchon(options, [own, ONE_MELD], "9-swords"));
    const page = await atTable(anna, game, PHONE);
    await hasTurn(page);
    await anna.play(game, ...moves);
    assert.match(await page.getByRole("dialog").innerText(), words);
    await shoot(page, `chinchon-why-${place}`);
  }
}

export async function whoeverGoesOutAgainstBotsSeesTheRealStandings() {
  const anna = await Player.named("Anna");
  const hands = [JUNK, TWO_MELDS, ONE_MELD];
  const terms = chinchon({ out_at: 30 }, hands, "9-swords caballo-cups caballo-batons");
  const game = await anna.call("/games", { ...terms, bots: ["regular", "regular"] });
  const page = await atTable(anna, game, PHONE);
  await hasTurn(page);
  await anna.play(game, { type: "draw", from: "stock" }, { type: "discard", card: "caballo-cups" });
  await button(page, "Continue").click();
  for (let loads = 0; loads < 2; loads++) {
    const rows = page.getByRole("group", { name: "Final standings" });
    assert.match(
      await rows.innerText(),
      /1\.\s+Regular bot A\s+-?\d+\s+2\.\s+Regular bot B\s+20\s+3\.\s+Anna \(you\)\s+37/,
    );
    assert.doesNotMatch(await page.locator("main").innerText(), /Round 2|bot is out/);
    assert.deepEqual(await cardsIn(page.locator(".felt")), []);
    await told(page, "No person was left in it");
    await button(page, "Rematch").waitFor();
    await fits(page, "standings");
    await page.reload();
  }
}

export async function eachPackHasItsOwnNamesForHearts() {
  const anna = await Player.named("Anna");
  const page = await atTable(anna, await anna.call("/games", { ...snapszer(STRONG, WEAK), bots: ["novice"] }), PHONE, {
    locale: "hu",
  });
  await Promise.all(["piros ász", "piros tízes", "piros király"].map((name) => button(page, name).waitFor()));
  const french = { game: "chinchon", bots: ["novice"], options: { pack: "french-52", wild_card: "ace-hearts" } };
  await page.evaluate(`location.hash = "game=${(await anna.call("/games", french)).id}"`);
  await told(page, "Chinchón");
  await button(page, "Szabályok").click();
  await page.getByRole("dialog").getByText("kőr ász").waitFor();
}

export async function theCallTheDoublesAndTheSidesAreShownAsEachMayKnowThem() {
  const [anna, bela, game] = await pair({ game: "snapszer-4", first_dealer: 3, decks: [SIDES_PACK] });
  const [cili, dani] = [await Player.named("Cili"), await Player.named("Dani")];
  for (const player of [cili, dani]) await player.call("/games/join", { invite_code: game.invite_code });
  const [annas, belas] = [await atTable(anna, game, PHONE), await atTable(bela, game, PHONE)];
  const sides = (page: typeof annas) =>
    Promise.all([0, 1, 2, 3].map((seat) => page.locator(`[data-seat="${seat}"]`).getAttribute("data-side")));
  // Béla holds it.
  await button(annas, "Call ober of hearts").click();
  await button(annas, "Pass").click();
  await button(belas, "Pass").waitFor();
  await bela.play(game, { type: "pass" });
  await cili.play(game, { type: "double" });
  for (const player of [dani, anna, bela]) await player.play(game, { type: "pass" });
  await Promise.all([annas, belas].map((page) => told(page, "×2")));
  await button(annas, "ace of hearts").click({ trial: true });
  assert.deepEqual(
    [await sides(annas), await sides(belas)],
    [
      ["0", null, null, null],
      ["0", "0", "1", "1"],
    ],
  );

  await fits(belas, "sides-secret");
  await annas.reload();
  await button(annas, "ace of hearts").click();
  await button(belas, "unter of hearts").click();
  await told(annas, "Cili to move");
  for (const player of [cili, dani]) await player.play(game, (await player.call(`/games/${game.id}`)).legal_moves[0]);
  await told(annas, "Nobody can go out on 66 until the called card is played");
  await button(annas, "10 of hearts").click();
  await button(belas, "ober of hearts").click();
  await annas.locator('[data-seat="1"]').getByText("your partner").waitFor();
  assert.deepEqual(await sides(annas), ["0", "0", "1", "1"]);
  await confirm(belas, "Resign");
  await told(annas, "played by a bot");
  await fits(annas, "sides-known");
}
