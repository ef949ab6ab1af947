import { parts, type Row } from "../../frame/download";
import { type Scene, titleOf } from "./picture";
import { tellFate } from "./wording";

/** All that the falling text's figure shows at one step. */
export function rowsOf({ trace, scored, step, fate }: Scene): Row[] {
  const { written, words, arithmetic, tags, fates } = trace;
  const branches = [...scored.values()].filter(({ level }) => level <= step);
  const isFinished = step > trace.steps.length;
  const node = arithmetic?.node;

  return parts({
    classifiers: [
      { name: "run", count: branches.length },
      { name: "flat", count: trace.flatClassifiers },
    ],
    word: written.map(({ text, start, readAs }) => {
      const at = words.findIndex((word) => word.start === start);
      return { name: text, "read as": readAs, struck: at < 0, share: arithmetic?.shares[at], node };
    }),
    arithmetic: arithmetic && [
      { name: "(constant)", share: arithmetic.bias, node },
      { name: "(sum)", margin: arithmetic.margin, node },
    ],
    neighbour: arithmetic?.neighbours.map(({ labels, similarity, agrees }) => ({
      name: labels.join("; "),
      similarity,
      agrees,
    })),
    tag: (isFinished ? tags : []).map(({ name, score, pathScore, path, node }) => {
      return { name, score, "path score": pathScore, path: path.join(" > "), node };
    }),
    "followed label": (isFinished ? fates : fate ? [fate] : []).map((one) => {
      return { name: one.name, fate: tellFate(one), path: one.route.map(titleOf).join(" > ") };
    }),
    branch: branches.map(({ level, node, parent, title, margin, score, pathScore, kept }) => {
      return { level, name: title, margin, score, "path score": pathScore, kept, node, parent };
    }),
  });
}
