// Drives the table and Swagger UI in headless Chromium.
//   browser.ts URL FOLDER_FOR_SCREENSHOTS [SCENE...]

import assert from "node:assert/strict";
import * as alone from "./alone.ts";
import { browser, faults, screenshots } from "./pages.ts";
import * as together from "./together.ts";

const wanted = process.argv.slice(4);
try {
  for (const [name, scene] of Object.entries({ ...alone, ...together })) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    await scene();
    assert.deepEqual(faults, []);
    await Promise.all(browser.contexts().map((context) => context.close()));
    console.log(`Browser: ${name} passed`);
  }
} catch (error) {
  const pages = browser.contexts().flatMap((context) => context.pages());
  await Promise.all(pages.map((page, number) => page.screenshot({ path: `${screenshots}/failure-${number}.png` })));
  console.error(faults);
  throw error;
} finally {
  await browser.close();
}
