// Many tabs of one browser, which allows them six connections between them.

import assert from "node:assert/strict";
import { ACCOUNT_KEY, atTable, button, DESKTOP, hasTurn, pair, Player, told } from "../pages.ts";

export async function eightTabsAllKeepUp() {
  const [anna, bela, game] = await pair({ game: "snapszer", first_dealer: 0, options: { snapszer: true } });
  const tabs = [await atTable(anna, game, DESKTOP)];
  while (tabs.length < 8) {
    const tab = await tabs[0].context().newPage();
    await tab.goto(tabs[0].url());
    await tab.locator(".hand").waitFor();
    tabs.push(tab);
  }

  await Promise.all(tabs.map(hasTurn));
  await button(tabs[0], "Pass").click();
  await Promise.all(tabs.map((tab) => button(tab, "Pass").waitFor({ state: "hidden" })));
  assert.equal((await bela.call(`/games/${game.id}`)).turn, 1);
}

export async function aTabNoticesWhenAnotherSignsSomeoneElseIn() {
  const [anna, , game] = await pair({ game: "snapszer", first_dealer: 1 });
  const first = await atTable(anna, game, DESKTOP, { expectsErrors: true });
  await told(first, "Béla");
  const [second, cili] = [await first.context().newPage(), await Player.named("Cili")];
  await second.goto(new URL("/healthz", first.url()).href);
  const stored = JSON.stringify({ ...cili.credentials, sign_in: "cili" });
  await second.evaluate(([key, value]) => localStorage.setItem(key, value), [ACCOUNT_KEY, stored]);
  await first.locator(".hand").waitFor({ state: "detached" });
}
