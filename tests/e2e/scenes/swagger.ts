// A newcomer's first game in Swagger UI.

import assert from "node:assert/strict";
import { DESKTOP, open, screenshots } from "../pages.ts";

export async function theFirstFiveCallsPlayAGameWithNothingTyped() {
  const page = await open("/docs/", DESKTOP);
  const blocks = page.locator(".opblock-tag-section").first().locator(".opblock");
  await blocks.first().waitFor();
  const steps = await blocks.evaluateAll((all) => all.map((block) => block.id.split("-").at(-1)));
  assert.deepEqual(steps, ["sign_up", "create_game", "get_game", "make_move", "list_events"]);
  await page.screenshot({ path: `${screenshots}/swagger.png` });

  async function execute(operation: string) {
    const block = page.locator(`.opblock[id$="-${operation}"]`);
    const summary = block.locator(".opblock-summary-control");
    if ((await summary.getAttribute("aria-expanded")) === "false") await summary.click();
    const answered = page.waitForResponse(/\/v1\//);
    await block.getByRole("button", { name: "Execute" }).click();
    const response = await answered;
    assert(response.ok(), await response.text());
    await block.locator(".loading-container").waitFor({ state: "detached" });
    return response.json();
  }

  await execute("sign_up");
  // A second game finds the calls already open, with the first one's values in them.
  for (let games = 0; games < 2; games++) {
    const { id } = await execute("create_game");
    for (let moves = 0; moves < 2; moves++) {
      while ((await execute("get_game")).legal_moves.length === 0);
      assert.equal((await execute("make_move")).id, id);
    }
    assert((await execute("list_events")).events.length > 2);
  }
  const { id } = await execute("get_game");
  await page.reload();
  assert.equal((await execute("get_game")).id, id);
}
