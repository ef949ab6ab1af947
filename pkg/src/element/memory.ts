const MAX_SUBMISSIONS = 1000;
const MAX_TEXT_LENGTH = 1000;

interface Submission {
  text: string;
  accepted: string[];
  rejected: string[];
}

/** A browser may deny storage or have none left, and an item may have been altered. The form must work all the same. */
function attempt<Result>(call: () => Result): Result | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

/**
 * The choices that were submitted, in `localStorage`, which writes before the form's page is gone. Each has an item of
 * its own, so tabs never overwrite each other.
 */
export class Memory {
  readonly #prefix: string;

  constructor(name: string) {
    this.#prefix = `tagfall-suggest:${encodeURIComponent(name)}:`;
  }

  /** Whether a `storage` event is about it. */
  concerns({ key }: StorageEvent): boolean {
    return key?.startsWith(this.#prefix) ?? true;
  }

  add(submission: Submission): void {
    const keys = this.keys();
    // A clock that is set back must not make the latest choice the oldest.
    const time = Math.max(Date.now(), Number.parseInt(keys.at(-1)?.slice(this.#prefix.length) ?? "") + 1 || 0);
    const item = JSON.stringify({ ...submission, text: submission.text.slice(0, MAX_TEXT_LENGTH) });
    keys.slice(0, 1 - MAX_SUBMISSIONS).forEach((key) => localStorage.removeItem(key));
    attempt(() => localStorage.setItem(`${this.#prefix}${time}:${Math.random().toString(36).slice(2)}`, item));
  }

  forget(): void {
    this.keys().forEach((key) => localStorage.removeItem(key));
  }

  /** Passes over an item that cannot be read or learned. */
  replay(key: string, learn: (submission: Submission) => void): void {
    attempt(() => learn(JSON.parse(localStorage.getItem(key) ?? "") as Submission));
  }

  /** Oldest first. */
  keys(): string[] {
    return (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(this.#prefix)).sort();
  }
}
