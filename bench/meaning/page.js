/** Runs in a page: loads a contender, and gives it one text at a time. Times are in milliseconds. */
export async function inPage({ contender, texts }) {
  const file = (path) => new URL(path, location.href).href;

  async function tagfall(options) {
    const { loadTagger } = await import(file("tagfall/index.js"));
    const tagger = await loadTagger(`${contender}.tagfall`, options);
    return (text) => tagger.tag(text, { top: 1 })[0]?.id;
  }

  /** With the smallest of its runtimes, on one thread, as in any page that sets no special headers. */
  async function extractor() {
    const { env, pipeline } = await import(file("node_modules/@huggingface/transformers/dist/transformers.min.js"));
    const localModelPath = new URL("models/", location.href).pathname;
    Object.assign(env, { allowRemoteModels: false, allowLocalModels: true, useBrowserCache: false, localModelPath });
    const runtime = file("node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded");
    Object.assign(env.backends.onnx.wasm, {
      numThreads: 1,
      wasmPaths: { mjs: `${runtime}.mjs`, wasm: `${runtime}.wasm` },
    });
    return pipeline("feature-extraction", "minilm", { dtype: "q8", device: "wasm" });
  }

  const contenders = {
    words: tagfall,
    taught: tagfall,
    fused: () => tagfall({ encoder: "./models/minilm" }),
    async vectors() {
      const extract = await extractor();
      return async (text) => Array.from((await extract(text, { pooling: "mean", normalize: true })).data);
    },
    async transformers() {
      const [embed, head] = await Promise.all([this.vectors(), fetch("logistic.json").then((it) => it.json())]);
      return async (text) => {
        const vector = await embed(text);
        const logit = (row, label) => row.reduce((sum, weight, at) => sum + weight * vector[at], head.biases[label]);
        const logits = head.weights.map(logit);
        return head.labels[logits.indexOf(Math.max(...logits))];
      };
    },
    async runtime() {
      const { tokenizer, model } = await extractor();
      const tensorsOf = (text) => Object.entries(tokenizer(text)).map(([name, tensor]) => [name, tensor.ort_tensor]);
      const feeds = new Map(texts.map((text) => [text, Object.fromEntries(tensorsOf(text))]));
      return async (text) => (await model.sessions.model.run(feeds.get(text))).last_hidden_state.size;
    },
  };

  const start = performance.now();
  const run = await contenders[contender]();
  const results = [await run(texts[0])];
  const first = performance.now() - start;
  // The first third lets the browser's compilers catch up.
  const warmUp = Math.floor(texts.length / 3);
  for (const text of texts.slice(1, warmUp)) results.push(await run(text));
  const warm = performance.now();
  for (const text of texts.slice(warmUp)) results.push(await run(text));
  return { first, perText: (performance.now() - warm) / (texts.length - warmUp), results };
}
