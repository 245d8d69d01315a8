import { createRequire } from "node:module";

const locate = createRequire(import.meta.url).resolve;

/** PDF and PNG carry their own font, so they look the same on every machine. It covers Greek and Cyrillic. */
export const FONT_FILES = {
  regular: locate("dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf"),
  bold: locate("dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf"),
};
