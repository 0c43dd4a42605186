// The browser that the checks share.

import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

const names = ["chromium-headless-shell", "chromium", "chromium-browser"];
const executablePath =
  process.env.CHROMIUM ??
  execSync(names.map((name) => `command -v ${name}`).join(" || "))
    .toString()
    .trim();
export const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
