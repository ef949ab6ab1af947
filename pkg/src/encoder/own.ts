// An encoder of the caller's own, whose results are checked here.

import { TagfallError } from "../error.js";

type Vectors = readonly ArrayLike<number>[];

/** A sentence encoder of your own: it gives a vector for each text, all of one length. */
export type Embed = (texts: string[]) => Vectors | Promise<Vectors>;

/** What a model calls it, unless it is given a name. */
export const OWN_ENCODER = "embed function";
const BATCH = 64;

export function checkedVectors(vectors: unknown, count: number, dimensions?: number): Float32Array[] {
  const refusal = (fault: string) => new TagfallError("BAD_ENCODER", `\`embed\` ${fault}`);
  if (!Array.isArray(vectors) || vectors.length !== count) {
    throw refusal(`must give an array with a vector for each text, and was given ${count}`);
  }
  return vectors.map((given: ArrayLike<number> | undefined) => {
    const vector = Float32Array.from(given ?? []);
    dimensions ??= vector.length;
    if (vector.length === 0 || !vector.every(Number.isFinite)) throw refusal("must give vectors of finite numbers");
    if (vector.length !== dimensions) throw refusal(`gave vectors of ${dimensions} and of ${vector.length} numbers`);
    return vector;
  });
}

interface Watch {
  signal?: AbortSignal;
  onDone?: (count: number) => void;
}

export async function embedInBatches(embed: Embed, texts: string[], { signal, onDone }: Watch = {}) {
  if (typeof embed !== "function") throw new TagfallError("BAD_ARGUMENT", 'the option "embed" must be a function');
  const vectors: Float32Array[] = [];
  while (vectors.length < texts.length) {
    signal?.throwIfAborted();
    const batch = texts.slice(vectors.length, vectors.length + BATCH);
    vectors.push(...checkedVectors(await embed([...batch]), batch.length, vectors[0]?.length));
    onDone?.(vectors.length);
  }
  return vectors;
}
