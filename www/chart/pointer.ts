/** Where a pointer is, in an SVG's own pixels. They differ from the window's where a figure is scaled to fit. */
export function pointerIn(event: MouseEvent & { currentTarget: SVGSVGElement }): [x: number, y: number] {
  const svg = event.currentTarget;
  const { x, y, width } = svg.getBoundingClientRect();
  const scale = width / svg.width.baseVal.value;
  return [(event.clientX - x) / scale, (event.clientY - y) / scale];
}
