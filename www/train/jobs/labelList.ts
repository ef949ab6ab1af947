// Tells a list of labels from labelled records, by what the files hold.

import { previewFile, Session } from "tagfall/train";

/** A list's codes must all be seen, but the start of a file shows which labels its records have. */
const [LIST_ROWS, RECORD_ROWS] = [100_000, 500];

const plain = (cell: string) => cell.trim().replace(/^<(.*)>$/, "$1");
const columnsOf = (rows: string[][]) => (rows[0] ?? []).map((_, at) => rows.map((row) => row[at] ?? ""));

/** A list has each code once, and the records' labels are among its codes. */
function isListFor(list: string[][], records: string[][]): boolean {
  const repeats = (values: string[]) => new Set(values).size < values.length * 0.9;
  const labelColumns = columnsOf(records.slice(0, RECORD_ROWS))
    .map((cells) => cells.flatMap((cell) => cell.split(/[|;]|(?<=>)\s+/).map(plain)).filter(Boolean))
    .filter(repeats);
  return columnsOf(list).some((cells) => {
    const codes = new Set(cells.map(plain));
    const covers = (labels: string[]) => labels.filter((label) => codes.has(label)).length > labels.length / 2;
    return codes.size === cells.length && labelColumns.some(covers);
  });
}

/** The one among `added` that lists the labels of another file, if there is one. */
export async function findLabelList(added: File[], present: File[]): Promise<File | undefined> {
  if (added.length + present.length < 2) return undefined;
  const session = new Session();
  const peek = async (file: File) => {
    const read = (header?: boolean) => previewFile(file, { session, header, rows: LIST_ROWS });
    return { file, preview: await read().catch(() => read(false).catch(() => undefined)) };
  };
  const all = await Promise.all([...added, ...present].map(peek)).finally(() => session.dispose());
  const lists = all.slice(0, added.length).filter(({ preview: list }) =>
    all.some(({ preview: records }) => {
      if (!list || !records || list === records) return false;
      // One record for each label also has each code once, but under the same header as the other records.
      const isSameKind =
        list.source.headerLine !== undefined && String(list.source.columns) === String(records.source.columns);
      return !isSameKind && isListFor(list.rows, records.rows);
    }),
  );
  return lists.length === 1 ? lists[0]?.file : undefined;
}
