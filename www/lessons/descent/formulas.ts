// The lesson's formulas, with the numbers of the picture in them.

import { sum } from "d3-array";
import { pathTo, type Scene, type Scored } from "./picture";
import { atLevel } from "./wording";

const tex = String.raw;
const FACTORS_A_LINE = 3;
const live = (value: number) => tex`\live{${value.toFixed(2)}}`;

/** The node that the reader chose, or else the best at this step. */
function subject(scene: Scene): Scored | undefined {
  const { trace, scored, step } = scene;
  const node = trace.arithmetic?.node ?? (step > trace.steps.length ? trace.tags[0]?.node : undefined);
  return node === undefined ? atLevel(scene, step)[0] : scored.get(node);
}

export function pathTex(scene: Scene): string {
  const path = pathTo(subject(scene)?.node, scene.scored);
  const end = path.at(-1);
  if (!end) return tex`\text{path score} = s_1 \times s_2 \times \cdots`;
  const times = (index: number) => (index === 0 ? "" : index % FACTORS_A_LINE ? tex`\times` : tex`\\ &\times`);
  const factors = path.map(({ score }, index) => `${times(index)} ${live(score)}`);
  return tex`\begin{aligned} \text{path score} &= ${factors.join(" ")} \\ &\approx ${live(end.pathScore)} \end{aligned}`;
}

export function marginTex({ trace: { arithmetic } }: Scene): string {
  if (!arithmetic) return tex`m = b + \sum_{\text{words}} \text{share}`;
  const words = sum(arithmetic.shares);
  return tex`m = \underbrace{${live(arithmetic.bias)}}_{\text{constant}} ${words < 0 ? "-" : "+"}
    \underbrace{${live(Math.abs(words))}}_{\text{words}} \approx ${live(arithmetic.margin)}`;
}

export function scoreTex(scene: Scene, scoreOf: (margin: string) => string): string {
  const branch = subject(scene);
  if (!branch) return `s = ${scoreOf("m")}`;
  const margin = branch.margin < 0 ? `(${live(branch.margin)})` : live(branch.margin);
  return tex`s = ${scoreOf(margin)} \approx ${live(branch.score)}`;
}
