/** 12345 as "12,345". */
export function count(value: number): string {
  return Math.round(value).toLocaleString("en");
}

export const twoDecimals = (value: number) => value.toFixed(2);

/** 0.934 as "93%". */
export function percent(share: number, digits = 0): string {
  return `${(share * 100).toFixed(digits)}%`;
}

/** 0.5 as "+0.50", and −0.5 with a true minus sign. */
export function signed(value: number, digits = 2): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

/** The decimals that it takes, `digits` or more, for two numbers to look different if they are. */
export function digitsApart(one: number, other: number, digits = 2): number {
  const looksEqual = one !== other && Number(one.toFixed(digits)) === Number(other.toFixed(digits));
  return looksEqual && digits < 20 ? digitsApart(one, other, digits + 1) : digits;
}

/** Two numbers that are being compared, so that "0.342 is less than 0.342" is never printed. */
export function apart(one: number, other: number, digits = 2): [string, string] {
  const enough = digitsApart(one, other, digits);
  return [one.toFixed(enough), other.toFixed(enough)];
}

/** "1 label", "2 labels". */
export function plural(value: number, one: string, many = `${one}s`): string {
  return `${count(value)} ${Math.round(value) === 1 ? one : many}`;
}

/** A sentence whose words agree with its counts. Each `[one|many]` follows the number before it: `${n} group[|s] give[s|]`. */
export function counted(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  let isOne = false;
  const pieces = parts.map((part, index) => {
    const value = values[index - 1] ?? "";
    if (typeof value === "number") isOne = Math.round(value) === 1;
    const words = part.replace(/\[(.*?)\|(.*?)]/g, (_, one: string, many: string) => (isOne ? one : many));
    return (typeof value === "number" ? count(value) : value) + words.replace(/\s+/g, " ");
  });
  return pieces.join("");
}

/** A file's size in decimal units. */
export function fileSize(bytes: number): string {
  return bytes < 1e6 ? `${count(Math.max(1, bytes / 1e3))} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Cuts a text to a number of characters, with an ellipsis. For SVG, which cannot do that itself. */
export function shorten(text: string, length: number): string {
  const letters = Array.from(text);
  return letters.length > length
    ? `${letters
        .slice(0, Math.max(1, length - 1))
        .join("")
        .trimEnd()}…`
    : text;
}

const TIME_UNITS = [
  { from: 2 * 3600, size: 3600, name: "h" },
  { from: 2 * 60, size: 60, name: "min" },
  { from: 1, size: 1, name: "s" },
  { from: 1e-3, size: 1e-3, name: "ms" },
];

/** Seconds in the unit that suits them: "800 ms", "12 s", "3.5 min". */
export function duration(seconds: number, digits = 2): string {
  const { size, name } = TIME_UNITS.find(({ from }) => seconds >= 0.9995 * from) ?? { size: 1e-6, name: "µs" };
  return `${(seconds / size).toLocaleString("en", { maximumSignificantDigits: digits })} ${name}`;
}
