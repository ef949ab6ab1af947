/** Anything that goes wrong in Tagfall. The message is for people, and may change; the code is for programs. */
export class TagfallError extends Error {
  override readonly name = "TagfallError";
  /** The kind of failure, such as `"MODEL_CORRUPTED"`. The API reference lists them. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** What the engine throws, and what carries an error out of a worker, which would strip an `Error` of its code. */
export interface Failure {
  code: string;
  message: string;
}

const isFailure = (thrown: unknown): thrown is Failure =>
  thrown instanceof Object && Object.getPrototypeOf(thrown) === Object.prototype && "code" in thrown;

export function toTagfallError(thrown: unknown): TagfallError {
  if (thrown instanceof TagfallError) return thrown;
  if (isFailure(thrown)) return new TagfallError(thrown.code, thrown.message);
  const message = `the engine stopped (${String(thrown)}); if it ran out of memory, use less data or the command line`;
  return new TagfallError("INTERNAL", message, { cause: thrown });
}

/** Calls the engine, and turns whatever it throws into a `TagfallError`. */
export function guarded<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (thrown) {
    throw toTagfallError(thrown);
  }
}
