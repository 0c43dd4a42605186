// Browsers, and players made through the API, for the scenes of browser.ts.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import axe from "axe-core";
import { chromium, type Page } from "playwright-core";
import type { components } from "talon-api";

type Credentials = components["schemas"]["Credentials"];
export type View = components["schemas"]["GameView"];
export type Size = { width: number; height: number };

export const [url, screenshots] = process.argv.slice(2);
const executablePath =
  process.env.CHROMIUM ?? execSync("command -v chromium || command -v chromium-browser").toString().trim();
export const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
export const [DESKTOP, PHONE, SMALL, SIDEWAYS] = [
  { width: 1200, height: 740 },
  { width: 390, height: 800 },
  { width: 360, height: 560 },
  { width: 740, height: 340 },
];
export const faults: string[] = [];

export class Player {
  constructor(readonly credentials: Credentials) {}

  static async named(name: string) {
    return new Player(
      await (await fetch(`${url}/v1/players`, { method: "POST", body: JSON.stringify({ name }) })).json(),
    );
  }

  async call(path: string, body?: object): Promise<View> {
    const headers = { Authorization: `Bearer ${this.credentials.access_token}` };
    const response = await fetch(`${url}/v1${path}`, {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
    });
    assert(response.ok, await response.clone().text());
    return response.json();
  }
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
  const stored = {
    talon: JSON.stringify(as?.credentials),
    "talon-knows-snapszer": "yes",
    "talon-knows-chinchon": "yes",
  };
  const localStorage = as ? Object.entries(stored).map(([name, value]) => ({ name, value })) : [];
  const storageState = { cookies: [], origins: [{ origin: url, localStorage }] };
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await (await browser.newContext({ viewport, locale, storageState, permissions })).newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    const isExpected = expectsErrors && message.text().startsWith("Failed to load resource");
    if (message.type() === "error" && !isExpected) faults.push(message.text());
  });
  page.on(
    "request",
    (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(url) || faults.push(request.url()),
  );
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
  const { violations }: axe.AxeResults = await page.evaluate(`${axe.source}; axe.run()`);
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
  await page.locator("dialog button:enabled, .felt :is(.pile, .primary):enabled, .hand :enabled").first().waitFor();
  return !(await page.locator("dialog[open]").count());
}

/** Waits for words on the table itself, as against in the log. */
export const told = (page: Page, words: string | RegExp) => page.locator(".felt").getByText(words).first().waitFor();
