import load, { start } from "./puzzle_web.js";

await load();
await start();
// Only a secure page has service workers.
await navigator.serviceWorker?.register("offline.js");
