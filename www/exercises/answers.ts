import { tab } from "../shell/tab";

/** What a student has done about one exercise. No verdict is kept: it is worked out from the sheet on show. */
export interface Attempt {
  answer: string;
  /** The answer at the last press of Check. */
  checked?: string;
  tries: number;
}

/** Kept for the tab's life, since students leave for other chapters to find their answers. */
export const answers = {
  get student(): string {
    return tab.get("student") ?? "";
  },

  set student(name: string) {
    tab.set("student", name);
  },

  get(key: string): Attempt {
    const kept = tab.get(`answer ${key}`);
    return kept ? (JSON.parse(kept) as Attempt) : { answer: "", tries: 0 };
  },

  set(key: string, attempt: Attempt): void {
    tab.set(`answer ${key}`, JSON.stringify(attempt));
  },
};
