// The exercise in which a student must reach a tag without the words of its name.

import type { ExplainedWord } from "tagfall";
import { readAndLearn } from "tagfall/teach";
import type { PlainDocument } from "../../data/splits";
import type { Exercise } from "../../exercises/exercise";
import { percent } from "../../frame/format";
import type { InWorker } from "../../task/job";
import type { Question, Trace } from "./jobs";
import { differInNumber } from "./plurals";

export interface Engine {
  /** Asks the model about a text. The beam is 3 unless told. */
  ask: (question: Pick<Question, "text"> & Partial<Question>) => Promise<Trace>;
  inWorker: InWorker;
}

/** The model also reads each run of this many letters. */
const GRAM_LENGTH = 4;

/** The stem of each word, or none for a little word such as "and". */
async function stemsOf(words: string[], inWorker: InWorker, stopWords = false): Promise<(string | undefined)[]> {
  const unseen = words.map((text) => ({ text, positive: true }));
  const { documents } = await readAndLearn({ training: [], unseen, stemming: true, stopWords }, inWorker);
  return documents.map((document) => document.words[0]?.stem);
}

/** The words of a name. "And" and "of" are free, but not the "IT" of "IT managers" or the "A" of "Vitamin A". */
async function wordsOfName(name: string, { ask, inWorker }: Engine) {
  const words = (await ask({ text: name })).words.map(({ text }) => text);
  const [stems, telling] = [await stemsOf(words, inWorker), await stemsOf(words, inWorker, true)];
  return words.flatMap((text, at) => (telling[at] || text !== text.toLowerCase() ? { text, stem: stems[at] } : []));
}

function shareLetters(one: string, other: string): boolean {
  const [letters, within] = [one.toLowerCase(), other.toLowerCase()];
  const grams = Array.from({ length: letters.length - GRAM_LENGTH + 1 }, (_, at) =>
    letters.slice(at, at + GRAM_LENGTH),
  );
  return grams.some((gram) => within.includes(gram));
}

export async function forbiddenWords({ text, labels }: PlainDocument, engine: Engine): Promise<Exercise | undefined> {
  const { ask, inWorker } = engine;
  const { tags, words } = await ask({ text });
  const [goal] = tags;
  if (!goal || !labels?.includes(goal.id)) return undefined;
  const banned = await wordsOfName(goal.name, engine);

  /** For each word, the word of the name that it is a form of, as typed or as the model corrects it. */
  async function namesakesOf(words: ExplainedWord[]) {
    const stems = await stemsOf(
      words.flatMap(({ text, readAs }) => [text, readAs ?? text]),
      inWorker,
    );
    const namesakeOf = (word: string, stem?: string) =>
      banned.find((name) => name.stem === stem || differInNumber(name.text, word))?.text;
    return words.map(
      ({ text, readAs = text }, at) => namesakeOf(text, stems[2 * at]) ?? namesakeOf(readAs, stems[2 * at + 1]),
    );
  }
  const isLookalike = ({ text, known }: ExplainedWord) =>
    !known && banned.some((word) => shareLetters(text, word.text));

  // The question is set only if it has an answer: this document, less the forbidden words.
  const namesakes = await namesakesOf(words);
  const allowed = words.filter((word, at) => !namesakes[at] && !isLookalike(word));
  const [reached] = (await ask({ text: allowed.map(({ text }) => text).join(" ") })).tags;
  if (reached?.id !== goal.id) return undefined;

  return {
    topic: "Writing for a tag",
    question: `Write a text whose best tag, with a beam of 3, is “${goal.name}”. Do not use the words of that name.`,
    async check(answer) {
      const { words, tags } = await ask({ text: answer });
      const namesakes = await namesakesOf(words);
      const used = namesakes.findIndex(Boolean);
      if (used >= 0) {
        return {
          correct: false,
          comment: `“${words[used]?.text}” counts as the name's “${namesakes[used]}”.`,
        };
      }

      const [best] = tags;
      if (!best) return { correct: false, comment: "It gets no tag." };
      const comment = `Your text's best tag is “${best.name}”, ${percent(best.score)} likely.`;
      if (best.id !== goal.id) return { correct: false, comment };

      // A word that the model does not know counts only by its letters, which must not be the name's.
      const struck = words.flatMap((word, at) => (isLookalike(word) ? at : []));
      if ((await ask({ text: answer, struck })).tags[0]?.id === goal.id) return { correct: true, comment };
      const lookalike = words.find(isLookalike)?.text;
      return {
        correct: false,
        comment: `“${lookalike}” wins the tag only by the letters that it shares with the name.`,
      };
    },
  };
}
