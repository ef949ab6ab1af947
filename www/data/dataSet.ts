/** Labelled documents and their taxonomy, which any lesson can open. It is plain data: `splitsOf` has the documents. */
export type DataSet = Sample | OwnData;

interface Described {
  /** Differs between any two data sets, so it can key a cache. */
  id: string;
  name: string;
  /** What its documents are called, such as "job titles". */
  noun: string;
  /** Texts worth trying. */
  examples: string[];
}

export interface Sample extends Described {
  kind: "sample";
  taxonomyName: string;
  urls: {
    /** Trained on every document, with the default settings. */
    model: string;
    /** Of the `taxonomy` shape, and trained without the test documents. */
    lessonModel: string;
    train: string;
    test: string;
    taxonomy: string;
  };
}

export interface OwnData extends Described {
  kind: "own";
}
