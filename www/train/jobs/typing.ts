// The worker that tags what is being typed. A large model takes too long to load on the page's own thread.

import { isSlip, loadTagger, type Tagger, type TagOptions } from "tagfall";
import { serve } from "../../worker/serve";
import { keyOf } from "../state/project";

let latest: { key: string; tagger: Tagger } | undefined;

export const jobs = {
  async guess({ model, text, options }: { model: File; text: string; options: TagOptions }) {
    const key = keyOf(model);
    if (latest?.key !== key) latest = { key, tagger: await loadTagger(model) };
    const { tags, words } = latest.tagger.explain(text, options);
    return { tags, slips: words.filter(isSlip), hasWords: words.length > 0 };
  },
};

serve(jobs);
