import type { TBuffer, TFile } from "jsroot/io";
import { byteSize, type NumberType } from "../binary-numbers.js";

interface Leaf {
  _typename: string;
  fName: string;
  /** Numbers per entry, times the value of `fLeafCount` if there is one. */
  fLen: number;
  fLeafCount: object | null;
  fIsUnsigned: boolean;
}

/** A basket's header; one that is stored inside its tree also has its data. */
export interface Basket {
  fKeylen: number;
  fObjlen: number;
  /** The number of entries, and where their data end, counted from the start of the header. */
  fNevBuf: number;
  fLast: number;
  fBufferRef?: TBuffer;
}

export interface Branch {
  _typename: string;
  fName: string;
  fTitle: string;
  fBranches: { arr: Branch[] };
  fLeaves: { arr: Leaf[] };
  fBaskets: { arr: (Basket | null)[] };
  /** The number of baskets that are stored on their own. */
  fWriteBasket: number;
  fBasketSeek: ArrayLike<number>;
  fBasketBytes: ArrayLike<number>;
  fTotBytes: number;
  fFileName: string;
  /** Of a TBranchElement: its class, which member of it (negative for the whole), and that member's type. */
  fClassName: string;
  fID: number;
  fStreamerType: number;
}

/** How a branch's baskets hold numbers: at even steps, or as one `std::vector` per entry. */
export interface BranchLayout {
  type: NumberType;
  offset: number;
  stride: number;
  isVector: boolean;
}

/** A branch, or one leaf of it; without a layout if it holds anything but numbers. */
export interface Column {
  path: string;
  branch: Branch;
  layout?: BranchLayout;
}

const LEAF_TYPES: Record<string, NumberType> = {
  TLeafO: "u1",
  TLeafB: "i1",
  TLeafS: "i2",
  TLeafI: "i4",
  TLeafL: "i8",
  TLeafG: "i8",
  TLeafF: "f4",
  TLeafD: "f8",
};

/** Each type, the codes that ROOT's streamers give it, and its names in C++. */
const MEMBER_TYPES: [NumberType, number[], RegExp][] = [
  ["f4", [5], /^(float|Float_t)$/],
  ["f8", [8], /^(double|Double_t)$/],
  ["i1", [1], /^(char|Char_t)$/],
  ["i2", [2], /^(short|Short_t)$/],
  ["i4", [3, 6], /^(int|Int_t)$/],
  ["i8", [4, 16], /^(long|long long|Long64_t)$/],
  ["u1", [11, 18], /^(unsigned char|UChar_t|bool|Bool_t)$/],
  ["u2", [12], /^(unsigned short|UShort_t)$/],
  ["u4", [13], /^(unsigned int|UInt_t)$/],
  ["u8", [14, 17], /^(unsigned long|unsigned long long|ULong64_t)$/],
];
/** Added to a type's code for a fixed-size array of it. */
const ARRAY_CODE = 20;

export function columnsOf(branches: readonly Branch[], file: TFile, prefix: string = ""): Column[] {
  return branches.flatMap((branch): Column[] => {
    const path = prefix + branch.fName;
    if (branch.fBranches.arr.length > 0) return columnsOf(branch.fBranches.arr, file, `${path}/`);
    if (branch._typename === "TBranchElement") return [{ path, branch, layout: memberLayout(branch, file) }];
    const leaves = branch.fLeaves.arr;
    if (leaves.length === 1) return [{ path, branch, layout: packed(leafType(leaves[0]), false) }];
    return leaves.map((leaf, k) => ({ path: `${path}/${leaf.fName}`, branch, layout: leafListLayout(leaves, k) }));
  });
}

function packed(type: NumberType | undefined, isVector: boolean): BranchLayout | undefined {
  return type && { type, offset: 0, stride: byteSize(type), isVector };
}

function leafType(leaf: Leaf): NumberType | undefined {
  const type = LEAF_TYPES[leaf._typename];
  return leaf.fIsUnsigned ? (type?.replace("i", "u") as NumberType | undefined) : type;
}

/** The leaves of a branch such as `a/F:b/I` follow each other within every entry. */
function leafListLayout(leaves: readonly Leaf[], index: number): BranchLayout | undefined {
  const starts = [0];
  for (const [k, leaf] of leaves.entries()) {
    const type = leafType(leaf);
    if (!type || leaf.fLeafCount) return undefined;
    starts.push(starts[k] + leaf.fLen * byteSize(type));
  }
  const type = leaves[index].fLen === 1 ? leafType(leaves[index]) : undefined;
  return type && { type, offset: starts[index], stride: starts[leaves.length], isVector: false };
}

function memberLayout({ fClassName, fID, fStreamerType }: Branch, file: TFile): BranchLayout | undefined {
  const plain = MEMBER_TYPES.find(([, codes]) =>
    codes.some((code) => [code, code + ARRAY_CODE].includes(fStreamerType)),
  );
  if (plain && fID >= 0) return packed(plain[0], false);
  const declared = fID < 0 ? fClassName : file.findStreamerInfo(fClassName)?.fElements.arr[fID]?.fTypeName;
  const element = /^(?:vector|ROOT::(?:VecOps::)?RVec)<([\w ]+)>$/.exec(declared ?? "")?.[1] ?? "";
  return packed(MEMBER_TYPES.find(([, , names]) => names.test(element))?.[0], true);
}
