import { untrack } from "svelte";
import { type Data, keyOf } from "./project";
import { workspace } from "./workspace.svelte";

/** Runs `react` at first, and whenever the input differs in content. Call it while a component starts. */
export function whenChanged<Input>(input: () => Input, react: (input: Input) => void): void {
  const key = $derived(keyOf(input()));
  $effect(() => {
    void key;
    untrack(() => react(input()));
  });
}

export function changeData(changes: Partial<Data>): void {
  workspace.update({ data: { ...workspace.project.data, ...changes } });
}
