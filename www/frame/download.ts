import { csvFormatRows } from "d3-dsv";

/** One line of a table, by column name. */
export type Row = Record<string, string | number | boolean | null | undefined>;

/** One table for a figure that shows several kinds of thing. The column `part` says which a row is. */
export function parts(tables: Record<string, readonly Row[] | undefined>): Row[] {
  return Object.entries(tables).flatMap(([part, rows = []]) => rows.map((row) => ({ part, ...row })));
}

/** A spreadsheet would run this as a formula. Signed numbers and telephone numbers are left alone. */
const FORMULA = /^(?:[=@\t\r]|[+-](?![\d\s.,()-]*$))/;

function cell(value: Row[string]): string {
  return typeof value === "string" && FORMULA.test(value) ? `'${value}` : String(value ?? "");
}

/** Takes off the apostrophe that kept a cell from being run. */
export const unguarded = (text: string) => (text.startsWith("'") && FORMULA.test(text.slice(1)) ? text.slice(1) : text);

/** The columns that any row has, in order of appearance. */
export const columnsOf = (rows: Row[]) => [...new Set(rows.flatMap((row) => Object.keys(row)))];

/** CSV with a byte order mark, without which Excel misreads UTF-8. */
export function toCsv(rows: Row[]): Blob {
  const columns = columnsOf(rows);
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
  return new Blob(["\uFEFF", csvFormatRows(lines.map((line) => line.map(cell))), "\n"], { type: "text/csv" });
}

export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["tagfall"];
  return `${words.slice(0, 10).join("-")}.${extension}`;
}

/** Hands a file to the browser's downloads, named after its title. */
export function download(title: string, extension: string, content: Blob): void {
  const link = document.createElement("a");
  link.download = fileName(title, extension);
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}
