import { TagfallError } from "tagfall";

/** What to tell a visitor, who has controls in place of options and cannot mend how the site is served. */
export function messageOf(error: unknown): string {
  if (error instanceof TagfallError) {
    return error.code === "WORKER_FAILED"
      ? "The background worker stopped. Check your connection and try again."
      : error.plainMessage;
  }
  return error instanceof Error ? error.message : String(error);
}
