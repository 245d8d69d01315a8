import type { DrawOptions, Figure } from "@bayesfold/plots";

/** A figure without its means of drawing, which cannot leave the worker. */
export type FigureInfo = Omit<Figure, "svg">;

export interface Drawing extends FigureInfo {
  svg: string;
}

export function infoOf({ id, section, title, caption }: Figure): FigureInfo {
  return { id, section, title, caption };
}

export function draw(figure: Figure, options: DrawOptions): Drawing {
  return { ...infoOf(figure), svg: figure.svg(options) };
}
