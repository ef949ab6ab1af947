// Tagging what is being typed. A large model takes too long to load on the page's own thread.

import { type Input, isTypo, type TagOptions } from "tagfall";
import type { InWorker } from "../../task/job";
import { heldModel } from "./held";

export const jobs = {
  async guess({ model, text, options }: { model: File; text: Input; options: TagOptions }, inWorker: InWorker) {
    const { tags, words } = await heldModel(model).tagger(inWorker).explain(text, options);
    return { tags, typos: words.filter(isTypo), hasWords: words.length > 0 };
  },
};
