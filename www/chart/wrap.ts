const ruler = document.createElement("canvas").getContext("2d");

/** Setting a font costs more than measuring with it. */
let rulerFont = "";

function widthOf(text: string, font: string): number {
  if (!ruler) return 0;
  if (font !== rulerFont) ruler.font = `${font} "Instrument Sans", system-ui, sans-serif`;
  rulerFont = font;
  return ruler.measureText(text).width;
}

/** Ends a text with an ellipsis if it is wider than `width` pixels. `font` is a weight and a size: "600 12px". */
export function fit(text: string, width: number, font = "12.5px"): string {
  const whole = widthOf(text, font);
  if (whole <= width) return text;
  const all = Array.from(text);
  // Measuring is slow, so start just past where the cut would fall if all letters were as wide.
  const letters = all.slice(0, Math.ceil((all.length * width) / whole) + 1);
  const shortened = () => `${letters.join("").trimEnd()}…`;
  while (letters.length > 1 && widthOf(shortened(), font) > width) letters.pop();
  return shortened();
}

/** Breaks a text into one or two lines, which SVG cannot do itself. */
export function twoLines(text: string, width: number, font: string): string[] {
  const words = text.split(" ", 40);
  const overflow = words.findIndex(
    (_, index) => index > 0 && widthOf(words.slice(0, index + 1).join(" "), font) > width,
  );
  const lines = overflow < 0 ? [words] : [words.slice(0, overflow), words.slice(overflow)];
  return lines.map((line) => fit(line.join(" "), width, font));
}
