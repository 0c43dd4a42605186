// Friends, series, ratings and replays.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { snapszer, STRONG, WEAK } from "../decks.ts";
import { atTable, button, confirm, DESKTOP, fits, hand, open, pair, PHONE, Player, shoot, told } from "../pages.ts";
import { freeze, restart } from "../server.ts";

const gameAt = (page: Page) => ({ id: page.url().split("=")[1] });

export async function friendsByALinkSeeEachOtherAndAreOneTapFromAGame() {
  const annas = await open("/play#friends", DESKTOP, { as: await Player.named("Anna"), expectsErrors: true });
  const link = await annas.getByLabel("Your friend link").inputValue();
  const belas = await open(link, PHONE, { locale: "hu", expectsErrors: true });
  await belas.getByLabel("A neved").fill("Béla");
  await button(belas, "Kérés küldése").click();
  await belas.getByText("Várjuk a választ").waitFor();
  await annas.getByRole("link", { name: "Friends 1" }).waitFor();
  await restart();
  await annas.getByRole("group", { name: "Béla" }).getByRole("button", { name: "Accept" }).click();
  await belas.getByRole("group", { name: "Anna" }).getByText("elérhető", { exact: true }).waitFor();
  await belas.evaluate("location.hash = 'friends'");
  await belas.reload();
  await button(belas, "Kihívás").waitFor();
  await Promise.all([shoot(annas, "friends-desktop"), shoot(belas, "friends-phone")]);

  await button(belas, "Kihívás").click();
  await annas.getByText("Béla challenges you to Snapszer").waitFor();
  await button(annas, "Accept").click();
  await Promise.all([annas, belas].map((page) => page.locator(".hand").waitFor()));
  await annas.goBack();
  await annas.getByText("playing", { exact: true }).waitFor();
  await confirm(annas, "Remove");
  await annas.getByRole("group", { name: "Béla" }).waitFor({ state: "detached" });
}

export async function aSeriesShowsItsScoreAndGoesOnByItself() {
  const annas = await open("/play", DESKTOP, { expectsErrors: true });
  await annas.getByLabel("Opponents").selectOption("friends");
  await annas.getByLabel("Matches").selectOption("3");
  await button(annas, "Play").click();
  const belas = await open("/play#join=", PHONE, { as: await Player.named("Béla"), expectsErrors: true });
  await belas.getByLabel("Invite code").fill((await annas.locator(".code").innerText()).toLowerCase());
  await button(belas, "Continue").click();
  await belas.getByText("Best of 3").waitFor();
  await button(belas, "Join").click();
  await told(annas, "Series 0 : 0");
  const first = gameAt(annas);
  await confirm(belas, "Resign");
  await Promise.all([told(annas, "Series 1 : 0"), told(belas, "Series 0 : 1"), told(belas, "next match starts")]);
  // So that the next match cannot start under the screenshot.
  freeze();
  await fits(belas, "series");
  await restart();
  await belas.reload();
  // A page that opens only after the next match has started offers the way there.
  const wayOn = belas.getByRole("link", { name: "Next match" });
  await belas.locator(".hand").or(wayOn).waitFor();
  if (await wayOn.isVisible()) await wayOn.click();
  await Promise.all([annas, belas].map((page) => page.locator(".hand").waitFor()));
  assert.notDeepEqual(gameAt(annas), first);
  assert.deepEqual(gameAt(annas), gameAt(belas));
  await confirm(belas, "Give up the series");
  await told(belas, "Guest won the series");
}

export async function aRatedMatchShowsTheChange() {
  const [anna, bela] = [await Player.named("Anna"), await Player.named("Béla")];
  const wish = { game: "snapszer", preset: "friendly", turn_seconds: 120 };
  await anna.call("/games/quick-match", wish);
  const game = await bela.call("/games/quick-match", wish);
  for (let moves = 0; moves < 4; moves++) {
    const views = await Promise.all([anna, bela].map((player) => player.call(`/games/${game.id}`)));
    const mover = views.findIndex(({ legal_moves }) => legal_moves.length > 0);
    await [anna, bela][mover].play(game, views[mover].legal_moves[0]);
  }
  const page = await atTable(anna, game, PHONE);
  await page.locator(".hand").waitFor();
  await bela.call(`/games/${game.id}/resign`, {});
  await told(page, /^Your rating: \+\d+$/);
  assert.match(await page.locator(".standings").innerText(), /Anna \(you\)\s+0\s+\+\d+\s+2\.\s+Béla\s+0\s+-\d+/);
  await fits(page, "rated");
  await page.evaluate("location.hash = 'boards'");
  await page.getByText(/Your rating is 1[56]\d\d.*You need 5 more opponents for a rank/).waitFor();
}

export async function aSharedReplayOpensForAStrangerUntilItIsTakenBack() {
  const [anna, bela, game] = await pair({ ...snapszer(STRONG, WEAK), options: { match_points: 1 } });
  await bela.play(game, { type: "pass" });
  await anna.play(game, { type: "close" }, { type: "play", card: "ace-hearts" });
  await bela.play(game, { type: "play", card: "unter-hearts" });
  await anna.play(game, { type: "lay_down" });
  const annas = await atTable(anna, game, DESKTOP, { expectsErrors: true });
  await button(annas, "Share").click();
  const link = await annas.getByLabel("Link to the replay").inputValue();
  await shoot(annas, "share");
  await annas.getByLabel("Link to the replay").press("Enter");

  const page = await open(link, PHONE, { locale: "hu", expectsErrors: true });
  await told(page, "Visszajátszás");
  assert.deepEqual((await hand(page)).sort(), STRONG.split(" ").sort());
  await restart();
  await button(page, "Következő").press("Enter");
  await told(page, "Béla passzolt");
  await page.getByRole("slider").press("ArrowRight");
  await told(page, "Anna takart");
  await fits(page, "replay-phone");
  await button(page, "Lejátszás").click();
  await told(page, "nyerte a játszmát");
  await page.setViewportSize(DESKTOP);
  await fits(page, "replay-desktop");
  assert.doesNotMatch(await page.evaluate("JSON.stringify(localStorage)"), /token/);

  await Promise.all([annas.waitForResponse(/share/), button(annas, "Stop sharing").click()]);
  await page.reload();
  await page.locator(".failure").waitFor();
}
