import { untrack } from "svelte";
import type { Cutoff, Evaluation } from "tagfall/train";
import { type Data, keyOf, type Project } from "./project";
import { workspace } from "./workspace.svelte";

/** The cut-off that is offered first is the lowest that promises this precision. */
const WANTED_PRECISION = 0.8;
const FALLBACK_CUTOFF = 0.5;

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
export function correct(text: string, labels: string[]): void {
  const others = workspace.project.corrections.filter((correction) => correction.text !== text);
  workspace.update({ corrections: [...others, { text, labels }] });
}

export function withdrawCorrection(text: string): void {
  workspace.update({ corrections: workspace.project.corrections.filter((correction) => correction.text !== text) });
}

const evaluationOf = ({ model }: Project): Evaluation | undefined => model?.report.estimate?.evaluation;

export function cutoffOf(project: Project): number {
  const promising = evaluationOf(project)?.cutoffs.find(
    ({ cutoff, precision = 0 }) =>
      precision >= WANTED_PRECISION && cutoff >= (project.model?.report.model.threshold ?? 0),
  );
  return project.cutoff ?? promising?.cutoff ?? FALLBACK_CUTOFF;
}

/** How the test records fared at the cut-off, if any reached it. */
export const testAtCutoff = (project: Project): Cutoff | undefined =>
  evaluationOf(project)?.cutoffs.find(
    ({ cutoff, documents }) => documents > 0 && Math.abs(cutoff - cutoffOf(project)) < 0.01,
  );
