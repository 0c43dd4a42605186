// Arriving at the page, and coming back to it.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { button, confirm, open, PHONE, Player, shoot } from "../pages.ts";
import { url } from "../server.ts";

export async function aRecoveryCodeBringsAGuestBackUntilTheyDeleteTheAccount() {
  const anna = await Player.named("Anna");
  const first = await open("/play#account", PHONE, { as: anna, expectsErrors: true });
  await confirm(first, "Get a recovery code");
  const code = await first.getByRole("dialog").getByRole("textbox").inputValue();
  await shoot(first, "recovery-code");
  await button(first, "Close").click();
  await confirm(first, "Sign out");
  await first.getByRole("heading", { name: "Take a seat" }).waitFor();
  assert.equal(await first.getByLabel("Your name").inputValue(), "Guest");

  const second = await open("/play#account", PHONE, { expectsErrors: true });
  await second.getByLabel("Recovery code").fill(code.slice(1));
  await button(second, "Continue").click();
  await second.getByRole("alert").getByText(/code/).waitFor();
  await second.getByLabel("Recovery code").fill(` ${code.toLowerCase()} `);
  await button(second, "Continue").click();
  await second.getByRole("heading", { name: "Take a seat" }).waitFor();
  const again = await Player.at(second);
  assert.equal(again.id, anna.id);

  await second.getByRole("link", { name: "Account", exact: true }).click();
  await confirm(second, "Delete the account");
  await second.getByRole("heading", { name: "Take a seat" }).waitFor();
  await assert.rejects(again.call("/players/me"));
}

export async function thePageWorksWithStorageBlocked() {
  const prepare = (page: Page) =>
    page.addInitScript(`
      for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });`);
  const page = await open("/play", PHONE, { prepare });
  await page.getByText("This browser lets the page store nothing").waitFor();
  await button(page, "Play").click();
  await page.locator(".hand").waitFor();
}

export async function aFirstVisitIsSmallAndASecondIsNextToNothing() {
  const sizes: Promise<number>[] = [];
  const prepare = async (page: Page) =>
    page.on("requestfinished", (request) => sizes.push(request.sizes().then((it) => it.responseBodySize)));
  const page = await open("/play", PHONE, { prepare });
  const fetched = async () => {
    await button(page, "Play").waitFor();
    const all = await Promise.all(sizes.splice(0));
    return { files: all.length, bytes: all.reduce((sum, size) => sum + Math.max(size, 0)) };
  };
  const first = await fetched();
  assert(first.files <= 10 && first.bytes < 120_000, JSON.stringify(first));
  await page.goto(`${url}/healthz`);
  await page.goto(`${url}/play`);
  const second = await fetched();
  assert(second.bytes < 2000, JSON.stringify(second));
}

export async function aFormNamesAWrongFieldAsItsLabelDoesEvenIfItIsFoldedAway() {
  const page = await open("/play#hold", PHONE, { expectsErrors: true });
  await page.getByLabel("Name of the tournament").fill("Cup");
  await page.getByLabel("Starts at").fill("2020-01-01T10:00");
  await button(page, "Create").click();
  await page.getByRole("alert").getByText("The start must be in the future").waitFor();

  const lobby = await open("/play", PHONE);
  await lobby.getByText("House rules").click();
  await lobby.locator("[name=match_points]").fill("0");
  await lobby.getByText("House rules").click();
  await button(lobby, "Play").click();
  await lobby.locator("[name=match_points]:focus").waitFor();
}
