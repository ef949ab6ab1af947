import { exercise } from "./exercise.js";

/** Exercises the package on the page and in a module worker of the app's own. */
export function showResults() {
  const model = new URL("jobs.tagfall", location.href).href;
  const show = (id) => (result) => (document.getElementById(id).textContent = result);
  exercise(model).then(show("page"), show("page"));
  const worker = new Worker(new URL("./own-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => show("worker")(data);
  worker.postMessage(model);
}
