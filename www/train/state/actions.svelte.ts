import { untrack } from "svelte";
import type { Input } from "tagfall";
import { type Data, keyOf } from "./project";
import { isSameText } from "./text";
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

/** Records a person's decision. It replaces an earlier one on the same text. */
export function correct(text: Input, labels: string[]): void {
  const others = workspace.project.corrections.filter((correction) => !isSameText(correction.text, text));
  workspace.update({ corrections: [...others, { text, labels }] });
}

export function withdrawCorrection(text: Input): void {
  workspace.update({
    corrections: workspace.project.corrections.filter((correction) => !isSameText(correction.text, text)),
  });
}
