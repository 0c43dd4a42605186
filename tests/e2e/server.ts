// A server of the scenes' own, so that they can restart it.

import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const adminToken = randomUUID();
/** What it has logged as an error. */
export const errors: string[] = [];
const folder = mkdtempSync(join(tmpdir(), "talon-"));
let server: ChildProcess;

/** Gives its URL. */
function start(address: string): Promise<string> {
  const env = { PATH: process.env.PATH, TALON_ADMIN_TOKEN: adminToken };
  const started = spawn(process.argv[2], ["--listen", address, "--rate-limit", "off"], { cwd: folder, env });
  server = started;
  return new Promise((resolve, reject) => {
    started.on("exit", (code) => reject(new Error(`The server ended with ${code}`)));
    createInterface(started.stderr).on("line", (line) => {
      if (line.includes("ERROR")) errors.push(line);
      if (line.includes("listening on")) resolve(line.match(/http:\/\/[\d.:]+/)?.[0] ?? "");
    });
  });
}

export const url = await start("127.0.0.1:0");

/** Nothing more happens on the server until it is restarted. */
export const freeze = () => server.kill("SIGSTOP");

/** Kills it, as a crash would, and starts it again on the same port and database. */
export async function restart() {
  server.kill("SIGKILL");
  await once(server, "exit");
  await start(new URL(url).host);
}

process.on("exit", () => {
  server.kill("SIGKILL");
  rmSync(folder, { recursive: true, force: true });
});
