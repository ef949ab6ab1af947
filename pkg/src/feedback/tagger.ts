import { guarded, toTagfallError } from "../error.js";
import type * as Engine from "../generated/feedback/tagfall.js";
import { defined } from "../options.js";
import { checked, DISPOSE, disposedError, type Tagger, taggerOf } from "../tagger.js";

/** A tagger whose tags, explanations and labels follow its user's answers. */
export interface AdaptiveTagger extends Tagger {
  /** Says that a label is right for a text. One that the model lacks is added, with the `name` and `parent` of `label`. */
  accept(text: Engine.Input, id: string, label?: Engine.NewLabel): void;
  /** Says that a label, or a whole branch, is wrong for a text. */
  reject(text: Engine.Input, id: string): void;
  /** Takes back the latest answer, and says whether there was one. */
  undo(): boolean;
  /** The answers, for the `state` of `loadAdaptiveTagger`. They hold the answered texts. */
  save(): Uint8Array<ArrayBuffer>;
  /** As a tagger's, and each tag has the `answers` that took part in it. */
  explain(text: Engine.Input, options?: Engine.TagOptions): Engine.Explanation;
}

/** Takes charge of a loaded model. */
export function adaptiveTaggerOf(model: Engine.LoadedModel, state?: Uint8Array): AdaptiveTagger {
  try {
    model.restoreAnswers(state);
  } catch (thrown) {
    model.free();
    throw toTagfallError(thrown);
  }
  let [tagger, isDisposed] = [taggerOf(model), false];

  function ask<Result>(question: () => Result): Result {
    if (isDisposed) throw disposedError();
    return guarded(question);
  }

  function change<Result>(answer: () => Result): Result {
    const result = ask(answer);
    // A tagger keeps the names of labels by their numbers, which an answer may change, and the options last used.
    model.setOptions({});
    tagger = taggerOf(model);
    return result;
  }

  function dispose(): void {
    isDisposed = true;
    tagger.dispose();
  }

  return {
    accept: (text, id, label) => change(() => model.accept(text, checked(id), defined(label))),
    reject: (text, id) => change(() => model.reject(text, checked(id))),
    undo: () => change(() => model.undo()),
    save: () => ask(() => model.saveAnswers() as Uint8Array<ArrayBuffer>),
    tag: (text, options) => tagger.tag(text, options),
    tagAll: (texts, options) => tagger.tagAll(texts, options),
    explain: (text, options) => tagger.explain(text, options),
    explainNode: (text, node) => tagger.explainNode(text, node),
    summary: () => tagger.summary(),
    label: (id) => tagger.label(id),
    labels: (parent, scope) => tagger.labels(parent, scope),
    searchLabels: (query, options) => tagger.searchLabels(query, options),
    dispose,
    [DISPOSE]: dispose,
  };
}
