// Drives the page and Swagger UI in headless Chromium.
//   browser.ts PATH_TO_TALON FOLDER_FOR_SCREENSHOTS [FILE_OR_SCENE...]

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { browser } from "./chromium.ts";
import { faults, screenshots } from "./pages.ts";
import { errors } from "./server.ts";

const wanted = process.argv.slice(4);
try {
  for (const file of readdirSync(new URL("scenes", import.meta.url))) {
    const scenes: Record<string, () => Promise<void>> = await import(`./scenes/${file}`);
    for (const [name, scene] of Object.entries(scenes)) {
      if (wanted.length > 0 && !wanted.includes(name) && !wanted.includes(file)) continue;
      const started = performance.now();
      await scene();
      assert.deepEqual([...faults, ...errors], []);
      await Promise.all(browser.contexts().map((context) => context.close()));
      console.log(`Browser: ${name} passed in ${Math.round((performance.now() - started) / 1000)} s`);
    }
  }
} catch (error) {
  const pages = browser.contexts().flatMap((context) => context.pages());
  await Promise.all(pages.map((page, number) => page.screenshot({ path: `${screenshots}/failure-${number}.png` })));
  console.error(faults);
  throw error;
} finally {
  await browser.close();
}
process.exit();
