import type { AdaptiveTagger } from "tagfall/feedback";
import { tab } from "../shell/tab";
import { messageOf } from "../task/message";
import type { Model } from "./model.svelte";

export interface Answer {
  text: string;
  id: string;
  name: string;
  isRight: boolean;
}

/** A visitor's answers about one model, which last as long as the tab. Make it while a component starts. */
export class Teacher {
  /** The tagger that follows the answers, in a new box each time that it has learned. It is loaded at the first answer. */
  taught = $state.raw<{ tagger: AdaptiveTagger }>();
  problem = $state("");
  readonly #key: string;
  #loading?: Promise<AdaptiveTagger>;
  #learned = 0;

  constructor(model: Model) {
    this.#key = `front:answers:${model.key}`;
    $effect(() => {
      if (this.answers.length === 0 && !this.#loading) return;
      this.#loading ??= import("tagfall/feedback").then(({ loadAdaptiveTagger }) => loadAdaptiveTagger(model.file));
      this.#loading.then((tagger) => this.#catchUp(tagger)).catch((error) => (this.problem = messageOf(error)));
    });
  }

  get answers(): Answer[] {
    return JSON.parse(tab.get(this.#key) ?? "[]");
  }

  answer(answer: Answer): void {
    tab.set(this.#key, JSON.stringify([...this.answers, answer]));
  }

  /** Takes back the latest answers. */
  undo(count: number): void {
    const kept = this.answers.slice(0, -count);
    for (; this.#learned > kept.length; this.#learned--) this.taught?.tagger.undo();
    this.problem = "";
    tab.set(this.#key, JSON.stringify(kept));
  }

  #catchUp(tagger: AdaptiveTagger): void {
    try {
      for (const { text, id, isRight } of this.answers.slice(this.#learned)) {
        tagger[isRight ? "accept" : "reject"](text, id);
        this.#learned++;
      }
    } finally {
      this.taught = { tagger };
    }
  }
}
