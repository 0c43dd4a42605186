// What the tests of both SDKs start from: a phone, and two servers that it reaches through links.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, before, test } from "node:test";
import { Link } from "./link.js";
import { Phone, SDKS } from "./phone.js";
import { Server } from "./server.js";

export const ADMIN_TOKEN = "the-operators-own-token";
export const servers = [0, 1].map(() => new Server(process.env.TALON ?? "", mkdtempSync(`${tmpdir()}/talon-`)));

before(() => Promise.all(servers.map((server) => server.start("--admin-token", ADMIN_TOKEN))));
after(async () => {
  await Promise.all(servers.map((server) => server.kill()));
  for (const { folder } of servers) rmSync(folder, { recursive: true });
});

/** @param {string} name @param {(phone: Phone, ...links: Link[]) => Promise<void>} body */
export function testBoth(name, body) {
  for (const sdk of Object.keys(SDKS))
    test(`${sdk}: ${name}`, { timeout: 180_000 }, async (context) => {
      const [phone, links] = [new Phone(sdk), await Promise.all(servers.map(({ url }) => new Link(url).start()))];
      context.after(() => Promise.all([phone.end(), ...links.map((link) => link.close())]));
      await body(phone, ...links);
      assert.equal(await phone.end(), 0);
    });
}

/** A player on another device, with a code that signs them in on the phone. @param {string} name */
export async function playerElsewhere(name, server = servers[0]) {
  const credentials = await server.ask("", "/players", { name });
  const { recovery_code } = await server.ask(credentials.access_token, "/players/me/recovery-code", {});
  return { id: credentials.player.id, token: credentials.access_token, code: recovery_code, credentials };
}

/** @param {string} refresh_token */
export const isSignedIn = async (refresh_token, server = servers[0]) =>
  "player" in (await server.ask("", "/tokens", { refresh_token }));

/** @param {string} id */
export const exists = async (id, server = servers[0]) =>
  (await server.ask(ADMIN_TOKEN, `/admin/players/${id}`)).status !== 404;

/** The refresh token of each player whom the phone has stored, by their id. @param {Phone} phone */
export function storedSignIns(phone) {
  const values = phone.told.map(({ written }) => JSON.parse(written ?? "null")).filter((value) => value?.player);
  return new Map(values.map(({ player, refresh_token }) => [player.id, refresh_token]));
}
