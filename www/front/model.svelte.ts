import { loadTagger, type Summary, type Tagger } from "tagfall";
import { messageOf } from "../frame/format";

export interface Model {
  tagger: Tagger;
  summary: Summary;
  bytes: number;
}

async function load(source: string | File, signal: AbortSignal): Promise<Model> {
  const response = typeof source === "string" ? await fetch(source, { signal }) : undefined;
  if (response?.ok === false) throw new Error(`the server answered ${response.status}`);
  const file = response ? await response.blob() : (source as File);
  const tagger = await loadTagger(file, { signal });
  return { tagger, summary: tagger.summary(), bytes: file.size };
}

/** Keeps the model at an address, or in a file, loaded. Make it while a component starts. */
export class ModelLoader {
  model = $state.raw<Model>();
  problem = $state("");
  #attempts = $state(0);

  constructor(source: () => string | File) {
    $effect(() => {
      void this.#attempts;
      const loading = new AbortController();
      this.model = undefined;
      this.problem = "";
      load(source(), loading.signal).then(
        (model) => loading.signal.aborted || (this.model = model),
        (error) => loading.signal.aborted || (this.problem = messageOf(error)),
      );
      return () => loading.abort();
    });
  }

  retry(): void {
    this.#attempts += 1;
  }
}
