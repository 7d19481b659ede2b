import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { forEachNode } from "./json-schema.ts";

export const published = (name) => JSON.parse(readFileSync(new URL(`../../../docs/${name}`, import.meta.url), "utf8"));

/**
 * Returns a function from a value to what a published schema finds wrong with it. Unless it is `lenient`, a field that
 * the schema does not name is wrong too.
 */
export function faultFinder(name, { lenient = false } = {}) {
  const schema = published(`schemas/${name}.json`);
  forEachNode(schema, (node) => {
    if (!lenient && node.type === "object" && node.properties) node.additionalProperties ??= false;
  });
  const validate = new Ajv({ allowUnionTypes: true }).compile(schema);
  return (value) => (validate(value) ? [] : validate.errors);
}
