export { Engine };
export function offline({ store, language, engine }: {
    store: Store;
    language?: string;
    engine?: Engine;
}): Talon;
import { Engine } from "./engine.js";
import type { Store } from "./shelf.js";
import { Talon } from "./talon.js";
