import type { Learner } from "tagfall/train";

/** A row of the paper's table 1. */
export interface Complexity {
  learner: Learner;
  name: string;
  kind: "binary" | "m-way";
  /** TeX. */
  training: string;
  tagging: string;
  space: string;
  /** The powers of M and of N in the time to train, and in the time to tag. */
  powers: { training: [number, number]; tagging: [number, number] };
}

/** A rank that LLSF can reach in seconds. */
export const LLSF_RANK = 200;

const linear = { tagging: "M L_v", space: "N L_v", kind: "binary" } as const;
const iterative = { ...linear, training: "M I N L_v" };

export const LEARNERS: Complexity[] = [
  {
    ...linear,
    learner: "svm",
    name: "SVM",
    training: "M N^c",
    space: "N L_v + q^2",
    powers: { training: [1, 1.5], tagging: [1, 0] },
  },
  { ...iterative, learner: "logistic", name: "Logistic", powers: { training: [1, 1], tagging: [1, 0] } },
  { ...iterative, learner: "ridge", name: "Ridge", powers: { training: [1, 1], tagging: [1, 0] } },
  {
    ...linear,
    learner: "llsf",
    name: "LLSF",
    kind: "m-way",
    training: "N^2 k_s",
    space: "N V",
    powers: { training: [0, 2], tagging: [1, 0] },
  },
  {
    learner: "knn",
    name: "kNN",
    kind: "m-way",
    training: "N L_d",
    tagging: String.raw`\tfrac{N}{V} L_v^2 + N`,
    space: "N L_v",
    powers: { training: [0, 1], tagging: [0, 1] },
  },
];

export const nameOf = (learner: Learner) => LEARNERS.find((row) => row.learner === learner)?.name ?? learner;
