// Saves what a figure shows as a file that stands alone: styles written out, the font inside, and no HTML, which
// slide and drawing programs do not read.

import fontUrl from "@fontsource-variable/instrument-sans/files/instrument-sans-latin-wght-normal.woff2?url";
import { readoutsAround } from "./readouts";

const MARGIN = 20;
const TITLE_HEIGHT = 32;
const PNG_SCALE = 2;
const FONT_STYLES = ["font-family", "font-size", "font-style", "font-weight", "letter-spacing", "text-decoration-line"];
const MARK_STYLES = [
  ...FONT_STYLES,
  ...["fill", "fill-opacity", "opacity", "paint-order", "text-anchor", "dominant-baseline", "visibility", "stop-color"],
  ...["stroke", "stroke-width", "stroke-opacity", "stroke-dasharray", "stroke-linecap", "stroke-linejoin"],
];

function element(name: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) made.setAttribute(attribute, String(value));
  made.textContent = text;
  return made;
}

function stylesOf(source: Element, names: string[]): Record<string, string> {
  const style = getComputedStyle(source);
  return Object.fromEntries(names.map((name) => [name.replace(/-line$/, ""), style.getPropertyValue(name)]));
}

function boxOf({ x, y, width, height }: DOMRect) {
  return { x, y, width, height };
}

function copySvg(source: SVGSVGElement): SVGElement {
  const copy = source.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll("*")];
  [source, ...source.querySelectorAll("*")].forEach((original, index) => {
    const mark = copies[index];
    for (const [name, value] of Object.entries(stylesOf(original, MARK_STYLES))) mark?.setAttribute(name, value);
    for (const name of ["class", "style", "tabindex"]) mark?.removeAttribute(name);
    const { transform } = getComputedStyle(original);
    if (transform !== "none") mark?.setAttribute("transform", transform);
  });
  for (const [name, value] of Object.entries(boxOf(source.getBoundingClientRect()))) {
    copy.setAttribute(name, String(value));
  }
  return copy;
}

/** A text's words, each where the browser put it. */
function* copyWords(node: Text, parent: Element): Generator<SVGElement> {
  const look = { ...stylesOf(parent, FONT_STYLES), fill: getComputedStyle(parent).color };
  const range = new Range();
  for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const { x, y, width, height } = range.getBoundingClientRect();
    if (width === 0) continue;
    yield element("text", { x, y: y + height / 2, "dominant-baseline": "central", ...look }, word);
  }
}

function clipped(box: ReturnType<typeof boxOf>, content: SVGElement[]): SVGElement {
  const pane = element("svg", { ...box, viewBox: Object.values(box).join(" ") });
  pane.append(...content);
  return pane;
}

function* copyNode(node: Node): Generator<SVGElement> {
  if (node instanceof Text && node.parentElement) yield* copyWords(node, node.parentElement);
  if (!(node instanceof Element) || !node.checkVisibility() || node.matches(".unsaved, .visually-hidden")) return;
  const box = boxOf(node.getBoundingClientRect());
  if (node instanceof SVGSVGElement) yield copySvg(node);
  else if (node instanceof HTMLCanvasElement) yield element("image", { ...box, href: node.toDataURL() });
  else if (node instanceof HTMLInputElement) {
    const look = { ...stylesOf(node, FONT_STYLES), fill: getComputedStyle(node).color, "dominant-baseline": "central" };
    const field = element("svg", box);
    field.append(element("text", { y: "50%", ...look }, node.value));
    yield field;
  } else {
    const { backgroundColor: fill, borderTopLeftRadius, overflowY } = getComputedStyle(node);
    const rx = Math.min(parseFloat(borderTopLeftRadius), box.height / 2);
    if (fill !== "rgba(0, 0, 0, 0)") yield element("rect", { ...box, rx, fill });
    const content = [...node.childNodes].flatMap((child) => [...copyNode(child)]);
    if (overflowY === "visible") yield* content;
    else yield clipped(box, content);
  }
}

/** A mixed colour computes to `color(srgb …)`, which slide and drawing programs paint black. */
function withPlainColours(svg: string): string {
  return svg.replace(/="color\(srgb ([\d. ]+)\)"/g, (_, channels: string) => {
    const bytes = channels.split(" ").map((channel) => Math.round(255 * Number(channel)));
    return `="rgb(${bytes.join(", ")})"`;
  });
}

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve(reader.result as string);
    };
    reader.readAsDataURL(blob);
  });
}

export interface Wording {
  title: string;
  caption: string;
  description: string;
}

/** Has the browser lay out the caption and readouts under the picture, unseen, and copies them. */
function copyFooter(plot: HTMLElement, caption: string): { marks: SVGElement[]; height: number } {
  const { x, bottom, width } = plot.getBoundingClientRect();
  const footer = document.createElement("div");
  footer.append(...readoutsAround(plot, caption));
  Object.assign(footer.style, { position: "fixed", left: `${x}px`, top: `${bottom}px`, width: `${width}px` });
  footer.style.fontSize = "14px";
  document.body.append(footer);
  const copy = { marks: [...copyNode(footer)], height: footer.offsetHeight };
  footer.remove();
  return copy;
}

export async function toSvg(plot: HTMLElement, { title, caption, description }: Wording): Promise<Blob> {
  const font = await dataUrl(await (await fetch(fontUrl)).blob());
  const area = plot.getBoundingClientRect();
  const { color, fontFamily } = getComputedStyle(plot);
  const [x, y] = [area.x - MARGIN, area.y - MARGIN - TITLE_HEIGHT];
  const footer = copyFooter(plot, caption);
  const width = Math.ceil(area.width) + 2 * MARGIN;
  const height = Math.ceil(area.height) + 2 * MARGIN + TITLE_HEIGHT + footer.height;
  const svg = element("svg", { width, height, viewBox: [x, y, width, height].join(" "), role: "img" });
  svg.append(
    element("title", {}, title),
    element("desc", {}, description),
    element("style", {}, `@font-face{font-family:"Instrument Sans";font-weight:400 700;src:url(${font})}`),
    element("rect", { x, y, width, height, fill: getComputedStyle(plot.closest(".card") ?? plot).backgroundColor }),
    element(
      "text",
      { x: area.x, y: y + MARGIN + 12, fill: color, "font-family": fontFamily, "font-weight": 600 },
      title,
    ),
    ...copyNode(plot),
    ...footer.marks,
  );
  return new Blob([withPlainColours(new XMLSerializer().serializeToString(svg))], { type: "image/svg+xml" });
}

export async function toPng(plot: HTMLElement, wording: Wording): Promise<Blob> {
  const image = new Image();
  image.src = await dataUrl(await toSvg(plot, wording));
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
