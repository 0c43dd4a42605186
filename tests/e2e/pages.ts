// Browsers, and players made through the API, for the scenes of browser.ts.

import assert from "node:assert/strict";
import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import type { components } from "talon-api";
import { browser } from "./chromium.ts";
import { url } from "./server.ts";

type Credentials = components["schemas"]["Credentials"];
export type View = components["schemas"]["GameView"];
export type Size = { width: number; height: number };

export const screenshots = process.argv[3];
export const [DESKTOP, PHONE, SMALL, SIDEWAYS] = [
  { width: 1200, height: 740 },
  { width: 375, height: 667 },
  { width: 360, height: 560 },
  { width: 740, height: 340 },
];
export const ACCOUNT_KEY = `talon-at-${new URL(url).host.replace(":", "_3A")}`;
export const faults: string[] = [];

export class Player {
  constructor(readonly credentials: Credentials) {}

  static async named(name: string) {
    return new Player(await call("", "/players", { name }));
  }

  /** Whoever is signed in there. */
  static async at(page: Page) {
    return new Player(JSON.parse(await page.evaluate((key) => localStorage[key], ACCOUNT_KEY)));
  }

  get id() {
    return this.credentials.player.id;
  }

  call<Answer = View>(path: string, body?: object, method?: string) {
    return call<Answer>(this.credentials.access_token, path, body, method);
  }

  async play({ id }: { id: string }, ...moves: object[]) {
    for (const move of moves) await this.call(`/games/${id}/moves`, move);
  }
}

export async function call<Answer>(
  token: string,
  path: string,
  body?: object,
  method = body ? "POST" : "GET",
): Promise<Answer> {
  // A connection that is kept would not outlive a restart.
  const headers = { Authorization: `Bearer ${token}`, Connection: "close" };
  const response = await fetch(`${url}/v1${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  });
  assert(response.ok, await response.clone().text());
  return response.status === 204 ? (undefined as Answer) : response.json();
}

/** Two players at a new game. */
export async function pair(request: object): Promise<[Player, Player, View]> {
  const [anna, bela] = [await Player.named("Anna"), await Player.named("Béla")];
  const { invite_code } = await anna.call("/games", request);
  return [anna, bela, await bela.call("/games/join", { invite_code })];
}

interface Visitor {
  /** Someone who is signed in, and needs no guide. */
  as?: Player;
  locale?: string;
  /** Requests that are meant to fail. */
  expectsErrors?: boolean;
  prepare?: (page: Page) => Promise<unknown>;
}

export async function open(path: string, viewport: Size, { as, locale = "en", expectsErrors, prepare }: Visitor = {}) {
  const known = ["snapszer", "snapszer-3", "snapszer-4", "chinchon"].map((game) => [`talon-knows-${game}`, "yes"]);
  const stored = [[ACCOUNT_KEY, JSON.stringify(as?.credentials)], ...known];
  const localStorage = as ? stored.map(([name, value]) => ({ name, value })) : [];
  const storageState = { cookies: [], origins: [{ origin: url, localStorage }] };
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await (await browser.newContext({ viewport, locale, storageState, permissions })).newPage();
  // Other checks may be sharing the processor.
  page.context().setDefaultTimeout(60_000);
  const watch = (page: Page) => {
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      const isExpected = expectsErrors && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !isExpected) faults.push(message.text());
    });
    page.on(
      "request",
      (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(url) || faults.push(request.url()),
    );
    page.on("popup", watch);
  };
  watch(page);
  await prepare?.(page);
  await page.goto(new URL(path, url).href);
  return page;
}

export const atTable = (player: Player, { id }: View, size: Size, visitor?: Visitor) =>
  open(`/play#game=${id}`, size, { as: player, ...visitor });

/** Saves a screenshot, and checks the page's width and its accessibility. */
export async function shoot(page: Page, name: string) {
  await page.screenshot({ path: `${screenshots}/${name}.png`, animations: "disabled" });
  assert(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), `${name} is wider than the screen`);
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(`${axe.source}; null`);
  const violations: axe.Result[] = await page.evaluate(
    "axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)",
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}`),
    [],
  );
}

export const hand = (page: Page) =>
  page.locator(".hand button").evaluateAll((cards) => cards.map((card) => card.dataset.key));
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** Waits for a turn or a result, and says which came. */
export async function hasTurn(page: Page): Promise<boolean> {
  await page
    .locator("dialog button:enabled, .felt :is(.pile, .primary, .hinted):enabled, .hand :enabled")
    .first()
    .waitFor();
  return !(await page.locator("dialog[open]").count());
}

/** Waits for words on the table itself, as against in the log. */
export const told = (page: Page, words: string | RegExp) => page.locator(".felt").getByText(words).first().waitFor();

/** Taps a button that asks first, and says yes. */
export async function confirm(page: Page, name: string) {
  await button(page, name).click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

/** A visitor whose page's time a scene can stop. */
export const withClock: Visitor = { prepare: (page) => page.clock.install() };

/** Taps twice, 180 ms apart by the page's clock however slow the machine is. The first tap's request is answered between them. */
export async function tapTwice(page: Page, control: Locator) {
  await control.click({ trial: true });
  const { x, y, width, height } = (await control.boundingBox()) ?? assert.fail();
  const tap = () => page.mouse.click(x + width / 2, y + height / 2);
  await page.clock.pauseAt((await page.evaluate<number>("Date.now()")) + 5000);
  await Promise.all([page.waitForResponse((response) => response.request().method() === "POST"), tap()]);
  await page.clock.runFor(180);
  await tap();
  await page.clock.resume();
}

/** Nothing on the table is cut off, or lies on anything else. */
export async function fits(page: Page, name: string, isShot = true) {
  if (isShot) await shoot(page, name);
  const { width, height } = page.viewportSize() ?? assert.fail();
  const parts = page.locator(".felt > :not(.centre), .centre > :visible");
  const boxes = await parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON() as DOMRect));
  assert(boxes.length > 2);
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
