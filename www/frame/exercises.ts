import { randomLcg } from "d3-random";

/** A question about what the engine did. Its right answer comes from the engine too. */
export interface Exercise {
  question: string;
  /** With none, the student types the answer. */
  choices?: string[];
  check(answer: string): Verdict | Promise<Verdict>;
}

export interface Verdict {
  correct: boolean;
  /** Why the answer is right; or, for a wrong one, where to look. */
  comment: string;
}

interface Wording {
  question: string;
  hint: string;
  explanation: string;
}

const verdict = (correct: boolean, { hint, explanation }: Wording) => ({
  correct,
  comment: correct ? explanation : hint,
});

export function multipleChoice(exercise: Wording & { choices: string[]; answer: string }): Exercise {
  const { question, choices, answer } = exercise;
  return { question, choices, check: (given) => verdict(given === answer, exercise) };
}

/** Reads "1,200", "0,5", "−3" and "40%" as people mean them. A percentage is its number: 40. */
function readNumber(text: string): number {
  const plain = text.replace(/[\s%]/g, "").replace("−", "-");
  const hasThousands = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain);
  return plain ? Number(plain.replaceAll(",", hasThousands ? "" : ".")) : NaN;
}

export function numeric(exercise: Wording & { answer: number; tolerance?: number }): Exercise {
  const { question, answer, tolerance = 0 } = exercise;
  return {
    question,
    check(text) {
      const given = readNumber(text);
      if (Number.isNaN(given)) return { correct: false, comment: "Answer with one number, such as 12 or 0.35." };
      return verdict(Math.abs(given - answer) <= tolerance + 1e-9, exercise);
    },
  };
}

/** The items in an order that depends on the seed alone. */
export function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  // Multiplying by the golden ratio's bits keeps neighbouring seeds from starting alike.
  const random = randomLcg(Math.imul(seed + 1, 0x9e3779b9) >>> 0);
  const drawn = items.map((item) => ({ item, lot: random() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ item }) => item);
}
