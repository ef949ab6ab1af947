// What the page asks before it does something that is hard to see the whole of.

/** What a text's labels are, and would become. */
export interface Difference {
  text: string;
  before: string;
  after: string;
}

export interface Question {
  title: string;
  text: string;
  differences?: Difference[];
  /** What the buttons beside Cancel say. The first is the one suggested. */
  answers: string[];
}

class Asking {
  now = $state.raw<Question & { answer: (index?: number) => void }>();
}

export const asking = new Asking();

/** The index of the answer, or nothing if the user cancels. */
export function ask(question: Question): Promise<number | undefined> {
  asking.now?.answer();
  return new Promise((resolve) => {
    function answer(index?: number) {
      asking.now = undefined;
      resolve(index);
    }
    asking.now = { ...question, answer };
  });
}
