/** Anything that goes wrong in Tagfall. The message is for people, and may change; the code is for programs. */
export class TagfallError extends Error {
  override readonly name = "TagfallError";
  /** The kind of failure, such as `"MODEL_CORRUPTED"`. The API reference lists them. */
  readonly code: string;
  /** The option that does what the message advises, such as `"labelColumns"`. The message ends by naming it. */
  readonly option?: string;
  /** The message without that name, for an app that has a control of its own for the option. */
  readonly plainMessage: string;

  constructor(code: string, message: string, options?: ErrorOptions & { option?: string }) {
    super(options?.option ? `${message} (\`${options.option}\`)` : message, options);
    this.code = code;
    this.option = options?.option;
    this.plainMessage = message;
  }
}

/** What the engine throws, and what carries an error out of a worker, which would strip an `Error` of its fields. */
export interface Failure {
  code: string;
  message: string;
  option?: string;
}

const isFailure = (thrown: unknown): thrown is Failure =>
  thrown instanceof Object && Object.getPrototypeOf(thrown) === Object.prototype && "code" in thrown;

export function toTagfallError(thrown: unknown): TagfallError {
  if (thrown instanceof TagfallError) return thrown;
  if (isFailure(thrown)) return new TagfallError(thrown.code, thrown.message, { option: thrown.option });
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
