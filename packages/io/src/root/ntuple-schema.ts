import { InputError } from "@bayesfold/core";
import { addUserStreamer } from "jsroot/io";
import { decompress } from "./decompress.js";
import { FrameReader, type Locator } from "./ntuple-frames.js";
import type { Storage } from "./storage.js";

/** The object in the file's directory, which points to the header and the footer. */
export interface Anchor {
  epoch: number;
  header: Envelope;
  footer: Envelope;
}

/** A block of metadata, and its length after decompression. */
interface Envelope extends Locator {
  length: number;
}

// uproot's files do not describe the anchor's class, so jsroot is told its members.
addUserStreamer("ROOT::RNTuple", (buffer, anchor) => {
  const envelope = (): Envelope => ({ start: buffer.ntou8(), bytes: buffer.ntou8(), length: buffer.ntou8() });
  const [epoch] = [buffer.ntou2(), buffer.ntou2(), buffer.ntou2(), buffer.ntou2()];
  Object.assign(anchor, { epoch, header: envelope(), footer: envelope(), largestKey: buffer.ntou8() });
});

/** A field without subfields. */
export interface LeafField {
  path: string;
  description: string;
  /** Its column's index and type code, if it has just one and that begins with the first entry. */
  column?: { index: number; code: number };
  /** Whether each entry holds a list of values rather than one. */
  repeats: boolean;
}

export interface Page extends Locator {
  elements: number;
  hasChecksum: boolean;
}

export interface NtupleSchema {
  entries: number;
  fields: LeafField[];
  pagesOf(column: number): Promise<Page[]>;
}

interface Field {
  parent: number;
  isRecord: boolean;
  name: string;
  description: string;
}

interface Column {
  code: number;
  field: number;
  isDeferred: boolean;
}

/** An envelope starts with its type and length. Feature flags and a checksum each take as many bytes again. */
const WORD = 8;
const RECORD_ROLE = 2;

export async function readSchema(storage: Storage, anchor: Anchor): Promise<NtupleSchema> {
  const envelope = async ({ start, bytes, length }: Envelope): Promise<FrameReader> =>
    new FrameReader(await decompress(await storage.bytes(start, bytes), length), WORD);
  const unknownFormat = new InputError("only RNTuples of format 1, as ROOT 6.34 and later write them, can be read");
  if (anchor.epoch !== 1) throw unknownFormat;

  const header = await envelope(anchor.header);
  const footer = await envelope(anchor.footer);
  if (header.int64() !== 0 || footer.int64() !== 0) throw unknownFormat;
  for (const _ of ["name", "description", "writer"]) header.text();
  footer.skip(WORD);
  // Fields that were added after writing began are described in the footer.
  const descriptions = [header, footer.frame()];
  const fields = descriptions.flatMap((reader) => reader.records(readField));
  const columns = descriptions.flatMap((reader) => reader.records(readColumn));
  const clusterGroups = footer.records((reader) => {
    reader.skip(WORD);
    return { entries: reader.int64(), clusters: reader.int32(), length: reader.int64(), ...reader.locator() };
  });

  async function pagesOf(column: number): Promise<Page[]> {
    const pages: Page[][] = [];
    for (const pageList of clusterGroups) {
      const reader = await envelope(pageList);
      reader.skip(WORD);
      reader.frame();
      for (const byColumn of reader.list((cluster) => cluster.list((one) => one.list(readPage)))) {
        pages.push(byColumn[column]);
      }
    }
    return pages.flat();
  }
  const entries = clusterGroups.reduce((sum, group) => sum + group.entries, 0);
  return { entries, fields: leafFields(fields, columns), pagesOf };
}

function readField(reader: FrameReader): Field {
  reader.skip(WORD);
  const [parent, role] = [reader.int32(), reader.int16(), reader.int16()];
  const [name, , , description] = [reader.text(), reader.text(), reader.text(), reader.text()];
  return { parent, isRecord: role === RECORD_ROLE, name, description };
}

function readColumn(reader: FrameReader): Column {
  const [code, , field, flags] = [reader.int16(), reader.int16(), reader.int32(), reader.int16()];
  return { code, field, isDeferred: (flags & 1) === 1 };
}

/** The count is negative if a checksum follows the page. */
function readPage(reader: FrameReader): Page {
  const count = reader.int32();
  return { elements: Math.abs(count), hasChecksum: count < 0, ...reader.locator() };
}

/** A top-level field is its own parent, and parents come first. The items of a list are its subfield `_0`. */
function leafFields(fields: readonly Field[], columns: readonly Column[]): LeafField[] {
  const resolved: LeafField[] = [];
  for (const [id, { parent, name, description }] of fields.entries()) {
    const above = parent === id ? undefined : resolved[parent];
    const isItem = above !== undefined && !fields[parent].isRecord;
    const path = above && isItem && name === "_0" ? above.path : above ? `${above.path}/${name}` : name;
    const own = columns.filter(({ field }) => field === id);
    const column = own.length === 1 && !own[0].isDeferred ? { index: columns.indexOf(own[0]), ...own[0] } : undefined;
    resolved.push({ path, description, column, repeats: isItem || (above?.repeats ?? false) });
  }
  const parents = new Set(fields.flatMap(({ parent }, id) => (parent === id ? [] : parent)));
  return resolved.filter((_, id) => !parents.has(id));
}
