// Drives the table and Swagger UI in headless Chromium. Screenshots go to the folder given after the URL.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { chromium, type Page } from "playwright-core";

const [url, screenshots] = process.argv.slice(2);
const executablePath =
  process.env.CHROMIUM ?? execSync("command -v chromium || command -v chromium-browser").toString().trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
const [DESKTOP, PHONE] = [
  { width: 1200, height: 740 },
  { width: 390, height: 800 },
];
const faults: string[] = [];

async function open(path: string, viewport: typeof PHONE): Promise<Page> {
  const page = await (await browser.newContext({ viewport })).newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(url) || faults.push(request.url()),
  );
  await page.goto(new URL(path, url).href);
  return page;
}

async function shoot(page: Page, name: string) {
  await page.screenshot({ path: `${screenshots}/${name}.png` });
  assert(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), `${name} is wider than the screen`);
}

const hand = (page: Page) => page.locator(".hand button").evaluateAll((cards) => cards.map((card) => card.dataset.key));
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** Waits for a turn or a result, and says which came. */
async function hasTurn(page: Page): Promise<boolean> {
  await page.locator("dialog[open], .felt :is(.hand, .pile, .primary):enabled, .hand :enabled").first().waitFor();
  return !(await page.locator("dialog[open]").count());
}

async function snapszerByKeyboard() {
  const page = await open("/", DESKTOP);
  await page.getByRole("link", { name: "Play" }).click();
  await page.getByLabel("Your name").fill("Anna");
  await shoot(page, "lobby");
  await page.keyboard.press("Enter");
  for (let turn = 0; await hasTurn(page); turn++) {
    assert(turn < 40, "the deal does not end");
    if (turn === 2) {
      await shoot(page, "snapszer");
      const before = await hand(page);
      await page.setViewportSize(PHONE);
      await page.reload();
      await hasTurn(page);
      assert.deepEqual(await hand(page), before);
      await shoot(page, "snapszer-phone");
      await page.setViewportSize(DESKTOP);
    }
    if (await page.locator(".hand :enabled ~ :enabled").count()) await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
  }
  assert.match(await page.locator("dialog").innerText(), /Deal 1\s+(You|Novice bot) won \d game point/);
  await shoot(page, "snapszer-result");
  await page.keyboard.press("Enter");
  await page.locator(".sheet td").first().waitFor();
}

async function followHint(page: Page) {
  await button(page, "Hint").click();
  await page.locator(".hinted").first().click();
  if (await page.locator(".picked").count()) await page.locator(".actions .hinted").click();
}

/** Throws the dearest loose card, or closes with it. */
async function playPlainly(page: Page) {
  await button(page, "Draw from the stock").click();
  await page.getByText("Your turn: discard").first().waitFor();
  const cards = await page
    .locator(".hand :not(.melded):enabled")
    .evaluateAll((all) => all.map((card) => card.dataset.key ?? ""));
  const cost = (card: string) => (card === "joker" ? 0 : parseInt(card) || 10);
  await page
    .locator(
      cards.length ? `.hand [data-key="${cards.sort((a, b) => cost(b) - cost(a))[0]}"]:not(.melded)` : ".hand button",
    )
    .first()
    .click({ position: { x: 12, y: 30 } });
  if (await page.locator(".picked").count()) await button(page, /^Close with/).click();
}

async function chinchonBetweenTwoBrowsers() {
  const [host, name] = [await open("/play", DESKTOP), "<img src=x onerror=alert(1)>"];
  await host.getByText("Chinchón", { exact: true }).click();
  await host.getByLabel("Your name").fill("Inés");
  await host.getByLabel("Opponents").selectOption("friends");
  await host.getByLabel("Rules").selectOption("conga");
  await host.getByLabel("Clock").selectOption("120");
  await button(host, "Play").click();
  const guest = await open(await host.getByLabel("Invite link").inputValue(), PHONE);
  await shoot(host, "invite");
  await guest.getByLabel("Your name").fill(name);
  await button(guest, "Join").click();
  await host.locator(".others").getByText(name).waitFor();
  assert.match(await host.getByRole("timer").innerText(), /^[12]:\d\d$/);
  await guest.getByRole("timer").waitFor();
  const pages = (await host.locator(".pile:enabled").count()) ? [host, guest] : [guest, host];
  for (let turn = 0; await hasTurn(pages[turn % 2]); turn++) {
    assert(turn < 300, "the round does not end");
    if (turn === 3) await Promise.all([shoot(host, "chinchon"), shoot(guest, "chinchon-phone")]);
    await playPlainly(pages[turn % 2]);
  }
  for (const page of pages) {
    await page.getByRole("dialog", { name: "Round 1" }).waitFor();
    assert.equal(await page.locator("dialog .card").count(), 14);
  }
  await shoot(guest, "chinchon-result");
}

async function hintsAtAFullTable() {
  const page = await open("/play", PHONE);
  await page.getByText("Chinchón", { exact: true }).click();
  await page.getByLabel("Players").selectOption("8");
  await page.getByLabel("Rules").selectOption("french-52");
  await shoot(page, "lobby-phone");
  await button(page, "Play").click();
  if (!(await hasTurn(page))) await button(page, "Continue").click();
  await followHint(page);
  await page
    .locator(".log li")
    .filter({ hasText: /^You (drew|took)|^Round 2/ })
    .first()
    .waitFor();
  await shoot(page, "eight-phone");
}

async function aMoveThroughSwagger() {
  const page = await open("/docs/", DESKTOP);
  async function execute(operation: string, id?: string) {
    const block = page.locator(`.opblock[id$="-${operation}"]`);
    await block.locator(".opblock-summary-control").click();
    if (id) await block.getByPlaceholder("id", { exact: true }).fill(id);
    const answer = page.waitForResponse((response) => response.request().method() === "POST");
    await block.getByRole("button", { name: "Execute" }).click();
    return (await answer).json();
  }
  const { access_token } = await execute("sign_up");
  await page.locator(".auth-wrapper .authorize").click();
  await page.locator(".modal-ux input").fill(access_token);
  await page.locator(".modal-ux button.authorize").click();
  await page.locator(".modal-ux .btn-done").click();
  const created = await execute("create_game");
  const moved = await execute("make_move", created.id);
  assert.deepEqual([moved.version, moved.turn], [2, 1]);
}

async function strangersWhoFallOut() {
  const pages = [await open("/play", DESKTOP), await open("/play", PHONE)];
  for (const page of pages) {
    await page.getByLabel("Opponents").selectOption("anyone");
    await page.getByLabel("Clock").selectOption("86400");
    await button(page, "Play").click();
  }
  const phone = pages[1];
  await button(phone, "Report or block").click();
  await button(phone, "Report").click();
  await button(phone, "Block").click();
  await phone.getByText("Reported.").waitFor();
  await phone.getByText("Blocked:").waitFor();
  await shoot(phone, "report");
  await phone.goto(new URL("/play", url).href);
  await button(phone, "Unblock").click();
  await phone.getByText("Unblocked.").waitFor();
}

try {
  for (const scene of [
    snapszerByKeyboard,
    chinchonBetweenTwoBrowsers,
    hintsAtAFullTable,
    strangersWhoFallOut,
    aMoveThroughSwagger,
  ]) {
    await scene();
    assert.deepEqual(faults, []);
    console.log(`Browser: ${scene.name} passed`);
  }
} catch (error) {
  const pages = browser.contexts().flatMap((context) => context.pages());
  await Promise.all(pages.map((page, number) => page.screenshot({ path: `${screenshots}/failure-${number}.png` })));
  console.error(faults);
  throw error;
} finally {
  await browser.close();
}
