import { createContext, type Snippet } from "svelte";

export interface Chapter {
  /** Its name in a link. */
  id: string;
  /** A word or two for the row of chapters. */
  name: string;
  question: string;
  /** The prose. */
  children: Snippet;
  figure: Snippet;
}

/** How a Chapter makes itself known to the Lesson around it. It is given back a way to leave. */
export const [getEnlist, setEnlist] = createContext<(chapter: Chapter) => () => void>();
