// A newcomer's first deal of each game.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { chinchon } from "../decks.ts";
import { atTable, button, DESKTOP, fits, hand, hasTurn, open, PHONE, Player, shoot, SMALL, told } from "../pages.ts";

export async function aGuidedDealByKeyboardInHungarian() {
  const page = await open("/", DESKTOP, { locale: "hu-HU" });
  await page.getByRole("link", { name: "Játék", exact: true }).press("Enter");
  await page.getByLabel("A neved").fill("Anna");
  await shoot(page, "lobby");
  await button(page, "Tanulás segítővel").press("Enter");
  await told(page, "Javaslat");
  await button(page, "Szabályok").press("Enter");
  assert.match(await page.getByRole("dialog").innerText(), /Ász 11, tízes 10[^]*7/);
  await page.keyboard.press("Escape");
  // Half of a marriage is not played at once: the page offers to play it or to announce it.
  const focusedMove = page.locator(".hand :focus, .actions [data-key^=Kijátszás]:focus");
  for (let turn = 0; !(await page.getByRole("dialog", { name: "1. osztás" }).count()); turn++) {
    assert(turn < 40, "the deal does not end");
    if (!(await hasTurn(page))) continue;
    await page.locator(".lesson").waitFor();
    for (let keys = 0; !(await focusedMove.count()); keys++) {
      assert(keys < 20, "the keys do not reach a move");
      // Closing a dialog takes the moves away for a moment.
      await page.locator(".lesson").waitFor();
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

/** Makes each lit move until the deal ends, and gives the lessons. The lit move must be the one that is named. */
async function followGuide(page: Page, name: string) {
  const lessons = [];
  while (await hasTurn(page)) {
    assert(lessons.length < 20, "the deal does not end");
    lessons.push(await page.locator(".lesson").innerText());
    await fits(page, `${name}-${lessons.length}`, [1, 4].includes(lessons.length));
    const heading = await page.locator(".talk h1").innerText();
    const card = page.locator(".hand .hinted [data-card]").first();
    if (await card.count()) {
      assert(heading.endsWith((await card.getAttribute("aria-label")) ?? "?"), heading);
      await card.click({ position: { x: 12, y: 30 } });
    }
    const lit = page.locator(".felt :is(.centre, .actions) .hinted");
    if (!(await lit.count())) continue;
    assert(heading.endsWith((await lit.getAttribute("data-key")) ?? "?"), heading);
    assert.equal(await page.locator(".felt .primary").count(), 0);
    await lit.click();
    const yes = page.locator("dialog:has(.button + .button) .primary");
    if (await yes.count()) await yes.click();
  }
  return lessons;
}

export async function theChinchonGuideTeachesTheCloseInSpanish() {
  const page = await open("/play", SMALL, { locale: "es" });
  await page.getByText("Chinchón", { exact: true }).click();
  await button(page, "Aprender con guía").click();
  const lessons = await followGuide(page, "guide-chinchon");
  assert.match(lessons.join(), /^Junta tres del mismo número.*Ahora tira.*Puedes acabar la ronda[^,]*, y cierra/);
  await page.getByRole("dialog").getByText("Invitado (tú) ha cerrado").waitFor();
  await button(page, "Seguir").click();
  await button(page, "Pista").waitFor();
}

export async function theGuideGoesOnIfABotClosesFirst() {
  const hands = [
    "1-cups 4-swords 7-batons 8-cups sota-coins 6-swords 3-cups",
    "1-coins 2-coins 3-coins 4-coins rey-cups rey-swords rey-batons",
  ];
  const anna = await Player.named("Anna");
  const game = await anna.call("/games", { ...chinchon({}, hands, "9-swords"), bots: ["regular"] });
  const prepare = (page: Page) => page.addInitScript("localStorage.removeItem('talon-knows-chinchon')");
  const page = await atTable(anna, game, PHONE, { prepare });
  await followGuide(page, "guide-outrun");
  await page.getByRole("dialog").getByText("Regular bot closed the round").waitFor();
  await button(page, "Continue").click();
  await page.locator(".lesson").waitFor();
  await button(page, "Stop the guide").click();
  await button(page, "Hint").waitFor();
  assert.equal(await page.locator(".lesson, .hinted").count(), 0);
}

export async function eachKindOfSnapszerIsGuidedOnAPhoneInHungarian() {
  const learn = async (game: string, first: RegExp) => {
    const page = await open("/play", PHONE, { locale: "hu" });
    await page.locator(`label:has([value="${game}"])`).click();
    await button(page, "Tanulás segítővel").click();
    assert.match((await followGuide(page, `guide-${game}`))[0], first);
    await shoot(page, `guide-${game}-result`);
    assert.doesNotMatch(await page.locator("main").innerHTML(), /kőr/);
  };
  await Promise.all([
    learn("snapszer", /./),
    learn("snapszer-3", /Válassz adut/),
    learn("snapszer-4", /titkos társad/),
  ]);
}
