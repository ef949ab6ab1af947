/** A question about what the engine did. Its right answer follows from what the lesson prints. */
export interface Exercise {
  /** What it practises. A lesson's sheets share their topics, by which a class's results are gathered. */
  topic: string;
  question: string;
  /** How exact the answer must be, as a sentence. */
  precision?: string;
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
  topic: string;
  question: string;
  hint: string;
  explanation: string;
}

const FEWEST_CHOICES = 3;
/** Far less than any digit that is asked for, and more than the error of a float. */
const SLACK = 1e-7;
const PRECISIONS = { 1: "Give a whole number.", 0.5: undefined, 0.1: "Give one decimal.", 0.01: "Give two decimals." };

export const fullQuestion = ({ question, precision }: Exercise) => (precision ? `${question} ${precision}` : question);

const verdict = (correct: boolean, { hint, explanation }: Wording) => ({
  correct,
  comment: correct ? explanation : hint,
});

export function multipleChoice(exercise: Wording & { choices: string[]; answer: string }): Exercise {
  const { topic, question, choices, answer } = exercise;
  return { topic, question, choices, check: (given) => verdict(given === answer, exercise) };
}

/** The answer and the first three rivals that read differently. With too few to choose from, there is no question. */
export function choicesOf(answer: string, rivals: string[]): string[] | undefined {
  const choices = [...new Set([answer, ...rivals.filter((rival) => rival.trim())])].slice(0, 4);
  return answer.trim() && choices.length >= FEWEST_CHOICES ? choices : undefined;
}

/** Reads "1,200", "0,5", "−3", "12×" and "40%" as people mean them. A percentage is its number: 40. */
function readNumber(text: string): number | undefined {
  const plain = text
    .normalize("NFKC")
    .replace(/\s/g, "")
    .replace("−", "-")
    .replace(/[%×x.]$/i, "");
  const hasThousands = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain);
  const digits = plain.replaceAll(",", hasThousands ? "" : ".");
  return /^[+-]?\d*\.?\d+(e[+-]?\d+)?$/i.test(digits) ? Number(digits) : undefined;
}

/** Words that may stand beside any number. */
const ASIDES = ["about", "roughly", "times", "per", "cent", "percent"];
const WORD = /(?<![\d\p{L}])\p{L}+/gu;

/** "Level 2", "68 documents" and "β = 0.7" echo their question. Any other word, such as "million", might matter. */
function withoutUnits(text: string, question: string): string {
  const singular = (word: string) => word.toLowerCase().replace(/s$/, "");
  const units = new Set([...ASIDES, ...(question.replace(/“.*?”/g, "").match(WORD) ?? [])].map(singular));
  const bare = (words: string) => words.replace(WORD, (word) => (units.has(singular(word)) ? "" : word));
  return text.replace(/^\D+|\D+$/g, bare).replace(/^\s*[=≈~]/, "");
}

interface Sum extends Wording {
  /** Several, where printed figures can be combined in more than one right way. */
  answer: number | number[];
  /** What the answer is to be rounded to. A count has none. */
  step?: keyof typeof PRECISIONS;
}

/** Takes what lies within half a step: the rounded answer, either way at a tie, or the answer with more digits. */
export function numeric(exercise: Sum): Exercise {
  const { topic, question, answer, step } = exercise;
  const reach = (step ?? 0) / 2 + SLACK;
  return {
    topic,
    question,
    precision: step && PRECISIONS[step],
    check(written) {
      const text = withoutUnits(written, question);
      const given = readNumber(text);
      if (given === undefined) return { correct: false, comment: "Answer with one number, such as 12 or 0.35." };
      // In "2,345", a comma may also stand before the decimals.
      const readings = [given, readNumber(text.replace(",", ".")) ?? given];
      const isNear = (right: number) => readings.some((reading) => Math.abs(reading - right) <= reach);
      return verdict([answer].flat().some(isNear), exercise);
    },
  };
}
