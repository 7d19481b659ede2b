// What Tilefray sends is defined by TypeScript's types, so those schemas are made from the types and their comments.

import { fileURLToPath } from "node:url";
import { createGenerator } from "ts-json-schema-generator";
import { MODES } from "../../../shared/modes/index.ts";
import { layoutOf } from "../../../shared/protocol/layout.ts";
import { forEachNode } from "./json-schema.ts";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const SOURCES = {
  path: `${ROOT}{shared/protocol/messages,server/contest/turns,server/contest/results}.ts`,
  // It leaves out the types of Node and the DOM, which take long to read.
  tsconfig: `${ROOT}shared/tsconfig.json`,
};

/** TypeScript has one kind of number, but the layout knows which fields are whole. */
function wholeFields() {
  const { tables, events } = layoutOf(MODES.arena.rules);
  const fields = [...Object.values(tables), ...Object.values(events)].flatMap(Object.entries);
  return [
    "id",
    "tick",
    "you",
    ...fields.filter(([, [kind]]) => ["int", "tick", "unit"].includes(kind)).map(([name]) => name),
  ];
}

/** Reads the source once, and returns a function from a type's name to its schema. */
export function typeReader() {
  // Later versions add fields, so one that is unknown is no error.
  const generator = createGenerator({ ...SOURCES, skipTypeCheck: true, additionalProperties: true, sortProps: false });
  const whole = wholeFields();
  const partsOfRules = generator.createSchema("Ruleset").definitions;
  return (type) => {
    const schema = structuredClone(generator.createSchema(type));
    const laidOut = Object.entries(schema.definitions).filter(([name]) => !(name in partsOfRules));
    forEachNode(laidOut, ({ properties }) => {
      for (const name of whole) if (properties?.[name]?.type === "number") properties[name].type = "integer";
    });
    return schema;
  };
}
