import type { Tagger } from "../tagger.js";

const QUESTIONS = ["tag", "tagAll", "explain", "explainNode", "summary", "label", "labels", "searchLabels"] as const;
type Question = Exclude<keyof Tagger, "dispose" | symbol>;

/** The methods of a `Tagger` whose model is elsewhere, so that its answers come as promises. */
export type AsyncTagger = {
  [Name in keyof Pick<Tagger, Question>]: (...args: Parameters<Tagger[Name]>) => Promise<ReturnType<Tagger[Name]>>;
};

export function askingBy(ask: (question: Question, args: unknown[]) => Promise<unknown>): AsyncTagger {
  const methods = QUESTIONS.map((question) => [question, (...args: unknown[]) => ask(question, args)]);
  return Object.fromEntries(methods) as Pick<AsyncTagger, (typeof QUESTIONS)[number]>;
}
