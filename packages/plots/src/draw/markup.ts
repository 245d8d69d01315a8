const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Makes text safe as content or as a quoted attribute. Characters that XML forbids become spaces. */
export function escapeText(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}

export type Attributes = Record<string, string | number | undefined>;

/** A coordinate to a tenth of a pixel, which keeps files small. */
export function px(value: number): number {
  return Math.round(value * 10) / 10;
}

/** An HTML or SVG element. Attribute values are escaped; `content` is markup. */
export function element(name: string, attributes: Attributes, content: string = ""): string {
  let markup = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) markup += ` ${key}="${escapeText(String(value))}"`;
  }
  return `${markup}>${content}</${name}>`;
}

/** Nothing, if the outline is empty. Paths have no fill unless `style` gives one. */
export function path(outline: string, style: Attributes): string {
  return outline === "" ? "" : element("path", { d: outline, fill: "none", ...style });
}

export function segment(x1: number, y1: number, x2: number, y2: number): string {
  return `M${px(x1)} ${px(y1)}L${px(x2)} ${px(y2)}`;
}

export type Point = readonly [x: number, y: number];

/** A line through the points, in the short form wherever it runs level or upright. */
export function polyline(points: readonly Point[]): string {
  let outline = "";
  let [lastX, lastY] = [Number.NaN, Number.NaN];
  for (const point of points) {
    const [x, y] = [px(point[0]), px(point[1])];
    if (y === lastY) outline += x === lastX ? "" : `H${x}`;
    else outline += x === lastX ? `V${y}` : `${outline ? "L" : "M"}${x} ${y}`;
    [lastX, lastY] = [x, y];
  }
  return outline;
}

export function rectangle(x1: number, y1: number, x2: number, y2: number): string {
  return `M${px(x1)} ${px(y1)}H${px(x2)}V${px(y2)}H${px(x1)}Z`;
}

export function circle(x: number, y: number, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0 `;
  return `M${px(x - radius)} ${px(y)}${arc}${2 * radius} 0${arc}${-2 * radius} 0`;
}

/** SVG content with its top left corner at the origin. */
export interface Drawing {
  width: number;
  height: number;
  body: string;
}

/** Something that lays itself out at the width it is given. */
export type Drawable = (width: number) => Drawing;

export function moved(body: string, x: number, y: number): string {
  return element("g", { transform: `translate(${px(x)} ${px(y)})` }, body);
}
