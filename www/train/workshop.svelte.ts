// The open project's worker and its training. Both last while the page is shown, and until a training is done.

import { onDestroy } from "svelte";
import { Session } from "tagfall/train";
import { Task } from "../task/task.svelte";
import { jobs } from "./jobs/data";
import { type Data, keyOf, type Recipe } from "./state/project";
import { workspace } from "./state/workspace.svelte";

let current: Workshop | undefined;

class Workshop {
  readonly opening = workspace.session;
  readonly session = new Session();
  readonly training = new Task(
    async (recipe: Recipe, inWorker, report) => {
      try {
        const model = await jobs.train({ ...recipe, keepRareWords: true }, inWorker, report);
        const isWanted = this.opening === workspace.session && this.#data === keyOf(workspace.project.data);
        if (isWanted) workspace.update({ model, suspects: undefined });
      } finally {
        if (!this.isShown) this.close();
      }
    },
    this.session,
    { lasting: true },
  );
  isShown = true;
  #data = "";

  train(recipe: Recipe): void {
    this.#data = keyOf(recipe.data);
    this.training.run(recipe);
  }

  /** A training on any other data is of no use. */
  keepTo(data: Data): void {
    if (keyOf(data) !== this.#data) this.training.clear();
  }

  close(): void {
    this.training.clear();
    this.session.dispose();
    if (current === this) current = undefined;
  }
}

/** Call it while the page's component starts. */
export function enterWorkshop(): Workshop {
  if (current?.opening !== workspace.session) current?.close();
  const workshop = (current ??= new Workshop());
  workshop.isShown = true;
  onDestroy(() => {
    workshop.isShown = false;
    if (workshop.training.status !== "running") workshop.close();
  });
  return workshop;
}
