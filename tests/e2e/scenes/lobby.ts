// The first screen: its form and its lists.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { button, DESKTOP, open, pair, PHONE, Player, shoot, told } from "../pages.ts";

export async function aNewcomerIsOneTapFromAGame() {
  const page = await open("/play", PHONE, { locale: "hu" });
  const { x, y, height } = (await button(page, "Játék indítása").boundingBox()) ?? assert.fail();
  assert(y + height <= PHONE.height);
  await shoot(page, "lobby-phone");
  await page.mouse.click(x + 20, y + height / 2);
  await page.locator(".hand").waitFor();
}

export async function whatWasTypedIsKeptAndTheRestFollowsTheTable() {
  const page = await open("/play", DESKTOP);
  const choose = (game: string) => page.locator(`label:has([value="${game}"])`).click();
  await choose("chinchon");
  await page.getByText("House rules").click();
  await page.locator("[name=out_at]").fill("70");
  await page.locator("[name=reentries]").fill("1");
  await page.getByLabel("Players").selectOption("6");
  await choose("snapszer-3");
  await choose("chinchon");
  await page.locator("[name=preset]").selectOption("conga");
  await page.getByLabel("Opponents").selectOption("regular");
  await button(page, "Play").click();
  await told(page, "Out at 70");
  const view = await (await Player.at(page)).call(`/games/${page.url().split("=")[1]}`);
  assert(view.game === "chinchon");
  const { out_at, reentries, packs } = view.options;
  assert.deepEqual([out_at, reentries, packs, view.seats.length, view.preset], [70, 1, 2, 6, "conga"]);
}

export async function listsShowEveryGameAndSayWhenTheyFail() {
  const [anna, bela, game] = await pair({ game: "snapszer" });
  await bela.call(`/games/${game.id}/resign`, {});
  for (let count = 0; count < 19; count++) {
    const { id } = await anna.call("/games", { game: "chinchon", bots: ["novice"] });
    await anna.call(`/games/${id}/resign`, {});
  }
  await anna.call("/games", { game: "snapszer", bots: ["expert"], first_dealer: 0 });
  const problem = { status: 500, code: "internal", detail: "The server has failed.", params: {} };
  let isFailing = true;
  const prepare = (page: Page) =>
    page.route(/status=finished/, (route) =>
      isFailing
        ? route.fulfill({ status: 500, contentType: "application/problem+json", json: problem })
        : route.continue(),
    );
  const page = await open("/play", PHONE, { as: anna, expectsErrors: true, prepare });
  await page.getByRole("alert").getByText(problem.detail).waitFor();
  await page.getByRole("link", { name: /^Expert bot 0 : 0 Your turn · Snapszer · \w+ \d+, \d+:\d\d/ }).waitFor();
  // A refresh of the page's own could otherwise take the button away first.
  await page.exposeFunction("mend", () => (isFailing = false));
  await page.evaluate("addEventListener('pointerdown', () => mend())");
  await button(page, "Try again").click({ delay: 200 });
  const past = page.locator("section", { hasText: "Past games" });
  for (const count of [8, 16]) {
    await past
      .locator("a")
      .nth(count - 1)
      .waitFor();
    assert.equal(await past.locator("a").count(), count);
    await past.getByRole("button", { name: "Show more" }).click();
  }
  await past.getByRole("link", { name: /^Béla 0 : 0 You won the match/ }).scrollIntoViewIfNeeded();
  assert.deepEqual([await past.locator("a").count(), await past.getByRole("button").count()], [20, 0]);
  await shoot(page, "past-games");

  // A list that fails later keeps its rows.
  isFailing = true;
  await anna.call("/games", { game: "snapszer" });
  await button(page, "Try again").waitFor();
  assert.equal(await past.locator("a").count(), 20);
}
