import { onDestroy, untrack } from "svelte";
import { SvelteSet } from "svelte/reactivity";
import type { Session } from "tagfall/train";
import type { Job } from "./job";
import { Task, type TaskState } from "./task.svelte";

/** What a job makes of the inputs as they now stand. */
export interface LiveTask<Result> extends TaskState {
  /** Whole or partial. It is gone from the moment that the inputs change, unless they are `adjustable`. */
  readonly result: Result | undefined;
  /** The result is that of the last adjustment but one, and the next is on its way. */
  readonly isBehind: boolean;
}

interface Options<Input> {
  /** Inputs that change with a slider or a keystroke. The last result stays, dimmed if the next is slow to come. */
  adjustable?: (keyof Input)[];
  /** The job waits for `retry`, as from a button. */
  onRequest?: boolean;
}

/** An input, with what tells it from others: in `whole`, and in its `subject`, which no adjustment changes. */
interface Order<Input> {
  input: Input;
  whole: string;
  subject: string;
}

const tasks = new SvelteSet<LiveTask<unknown>>();

/** How the page's live tasks stand together. */
export const liveTasks = {
  get areBehind() {
    return [...tasks].some(({ isBehind }) => isBehind);
  },
  get areAwaited() {
    return [...tasks].some(({ status, result, isBehind }) => isBehind || (status === "running" && !result));
  },
};

/**
 * Runs a job whenever its input changes, and ties each result to the input that made it. Inputs are compared as JSON;
 * with none, the job rests. Make it while a component starts; it stops with that component.
 */
export function liveTask<Input extends object, Result>(
  job: Job<Input, Result>,
  session: Session,
  input: () => NoInfer<Input> | undefined,
  { adjustable = [], onRequest = false }: Options<NoInfer<Input>> = {},
): LiveTask<Result> {
  const task = new Task<Order<Input>, { order: Order<Input>; value: Result }>(async (order, inWorker, report) => {
    const partial = (value: Result) => report.partial({ order, value });
    return { order, value: await job(order.input, inWorker, { ...report, partial }) };
  }, session);

  const wanted = $derived.by((): Order<Input> | undefined => {
    const now = input();
    if (!now) return undefined;
    const fixed = Object.entries(now).filter(([name]) => !adjustable.includes(name as keyof Input));
    return { input: now, whole: JSON.stringify(now), subject: JSON.stringify(fixed) };
  });
  let sent = $state.raw<Order<Input>>();

  const status = $derived(
    !wanted ? "idle" : sent?.whole === wanted.whole ? task.status : onRequest ? "idle" : "running",
  );
  const isCurrent = $derived(task.result?.order.whole === wanted?.whole);
  const isBehind = $derived(!isCurrent && status === "running" && task.result?.order.subject === wanted?.subject);
  const result = $derived(isCurrent || isBehind ? task.result?.value : undefined);

  function send() {
    sent = wanted;
    if (wanted) task.run(wanted);
  }

  function follow(order: Order<Input> | undefined, taskStatus: TaskState["status"]) {
    // A finished result is worth keeping over a rest, since the same input may come back.
    if (order ? order.whole === sent?.whole : taskStatus === "done") return;
    if (!order || order.subject !== sent?.subject) {
      task.clear();
      sent = undefined;
    }
    // An adjustment lets the run finish, so that a drag shows results all along the way.
    if (!onRequest && task.status !== "running") send();
  }

  $effect(() => {
    const now = [wanted, task.status] as const;
    untrack(() => follow(...now));
  });

  const live: LiveTask<Result> = {
    get result() {
      return result;
    },
    get isBehind() {
      return isBehind;
    },
    get status() {
      return status;
    },
    get progress() {
      return task.progress;
    },
    get error() {
      return task.error;
    },
    cancel() {
      task.cancel();
      sent = wanted;
    },
    retry() {
      task.clear();
      send();
    },
  };
  $effect(() => void tasks.add(live));
  onDestroy(() => tasks.delete(live));
  return live;
}
