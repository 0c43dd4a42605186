// The JavaScript package plays offline in Chromium, straight from its files.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { browser } from "./chromium.ts";

const PACKAGE = new URL("../../sdk/js/", import.meta.url);
const MATCH = `(async () => {
  const talon = (await import("/src/offline.js")).offline({ store: localStorage });
  await talon.signIn("Anna");
  const { id } = await talon.api.createGame({ game: "chinchon", bots: ["master"], options: { out_at: 30 } });
  for await (const { view } of talon.follow(id))
    if (view.legal_moves.length > 0) await talon.move(view, (await talon.api.getHint(id)).move);
  return (await talon.api.getGame(id)).end_reason;
})()`;

const files = createServer(async ({ url = "" }, response) => {
  const content = await readFile(new URL(`.${url}`, PACKAGE)).catch(() => "");
  response.writeHead(200, { "Content-Type": url.endsWith(".js") ? "text/javascript" : "text/html" }).end(content);
});
await new Promise<void>((resolve) => files.listen(0, "127.0.0.1", resolve));
try {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(files.address() as AddressInfo).port}/`);
  assert.deepEqual([await page.evaluate(MATCH), page.workers().length], ["played", 1]);
  console.log("Chromium plays a match offline, in a worker.");
} finally {
  await browser.close();
  files.close();
}
