// Compiles each schemas/NAME.json to dist/validators/NAME.js, so that no run has to load ajv.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import Ajv from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";

// Descriptions are for editors, and would only lengthen the start-up.
const withoutDescriptions = (key, value) => (key === "description" && typeof value === "string" ? undefined : value);

mkdirSync("dist/validators", { recursive: true });
for (const file of readdirSync("schemas")) {
  const schema = JSON.parse(readFileSync(`schemas/${file}`, "utf8"), withoutDescriptions);
  const ajv = new Ajv({
    code: { source: true, esm: true },
    allErrors: true,
    allowUnionTypes: true,
    inlineRefs: false,
    messages: false,
    verbose: true,
  });
  const code = standaloneCode(ajv, ajv.compile(schema));
  if (code.includes("require(")) throw new Error(`${file} needs ajv at run time: avoid minLength, uniqueItems, format`);
  writeFileSync(`dist/validators/${file.replace(/json$/, "js")}`, code);
}
