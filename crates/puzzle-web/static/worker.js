import load, { work } from "./puzzle_web.js";

const loaded = load();

addEventListener("message", (event) => {
  // The page hears of a reported error, but not of a rejected promise.
  loaded.then(() => work(event.data)).catch(reportError);
});
