import { guarded, TagfallError } from "./error.js";
import type * as Engine from "./generated/tag/tagfall.js";
import { defined } from "./options.js";
import { startTagging } from "./tagging.js";

/** Confines tags, or a list of labels, to some branches of the taxonomy. */
export type Scope = Pick<Engine.TagOptions, "within" | "exclude">;

/** A loaded model. Its memory is given back when it is no longer used, or sooner by `dispose`. */
export interface Tagger extends Disposable {
  /** The tags of a text, likeliest first: those that the model decides on, or the `top` best. */
  tag(text: Engine.Input, options?: Engine.TagOptions): Engine.Tag[];
  /** The tags of each text, in order. */
  tagAll(texts: readonly Engine.Input[], options?: Engine.TagOptions): Engine.Tag[][];
  /** The whole descent of a text: the nodes visited, their scores, and the words behind each tag. */
  explain(text: Engine.Input, options?: Engine.TagOptions): Engine.Explanation;
  /** The arithmetic of one classifier for a text. `node` is a number from `explain`. */
  explainNode(text: Engine.Input, node: number): Engine.NodeExplanation;
  /** The facts about the model. */
  summary(): Engine.Summary;
  /** The label or branch with this id, if there is one. */
  label(id: string): Engine.Label | undefined;
  /** What lies directly below the branch with the id `parent`, or at the top level. */
  labels(parent?: string, scope?: Scope): Engine.Label[];
  /** The labels whose name or id holds every word of a query: the `top` best, 20 unless told. */
  searchLabels(query: string, options?: Scope & { top?: number }): Engine.Label[];
  /** Frees the model now. Later calls throw. */
  dispose(): void;
}

export function checked(text: unknown): string {
  if (typeof text === "string") return text;
  throw new TagfallError("BAD_ARGUMENT", `expected a string, but got ${text === null ? "null" : typeof text}`);
}

export const disposedError = () => new TagfallError("DISPOSED", "this tagger has been disposed of; load it again");

/** The key that `using` calls, also where the runtime leaves `using` to a compiler. */
export const DISPOSE: typeof Symbol.dispose = Symbol.dispose ?? (Symbol.for("Symbol.dispose") as never);

/** Loads a model file into a build of the engine that has been started. */
export function createTagger(engine: Pick<typeof Engine, "loadModel">, bytes: Uint8Array): Tagger {
  return taggerOf(guarded(() => engine.loadModel(bytes)));
}

/** Takes charge of a loaded model. */
export function taggerOf(owned: Engine.LoadedModel): Tagger {
  let loaded: Engine.LoadedModel | undefined = owned;

  function ask<Result>(question: (model: Engine.LoadedModel) => Result): Result {
    const model = loaded;
    if (!model) throw disposedError();
    return guarded(() => question(model));
  }

  function dispose(): void {
    loaded?.free();
    loaded = undefined;
  }

  const tagWith = startTagging();
  const tag: Tagger["tag"] = (text, options) => ask((model) => tagWith(model, text, options));
  return {
    tag,
    tagAll(texts, options) {
      if (!Array.isArray(texts)) throw new TagfallError("BAD_ARGUMENT", "expected an array of texts");
      return Array.from(texts, (text: Engine.Input) => tag(text, options));
    },
    explain: (text, options) => ask((model) => model.explain(text, defined(options))),
    explainNode: (text, node) => ask((model) => model.explainNode(text, node)),
    summary: () => ask((model) => model.summary()),
    label: (id) => ask((model) => model.label(checked(id))),
    labels: (parent, scope) =>
      ask((model) => model.labels(parent === undefined ? parent : checked(parent), defined(scope))),
    searchLabels: (query, options) => ask((model) => model.searchLabels(checked(query), defined(options))),
    dispose,
    [DISPOSE]: dispose,
  };
}
