// What Tilefray sends is defined by TypeScript's types, so those schemas are made from the types and their comments.
// The view's types are worked out from its declarations, so this asks the compiler what each type comes to.

import { fileURLToPath } from "node:url";
import { createProgram, DEFAULT_CONFIG, ts } from "ts-json-schema-generator";
import { viewKinds } from "../../../shared/modes/declarations.ts";
import { standardRules } from "../../../shared/modes/standard-rules.ts";
import { forEachNode } from "./json-schema.ts";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const SOURCES = {
  path: `${ROOT}{shared/modes/declarations,shared/protocol/messages,server/contest/turns,server/contest/results}.ts`,
  // It leaves out the types of Node and the DOM, which take long to read.
  tsconfig: `${ROOT}shared/tsconfig.json`,
};

/** TypeScript has one kind of number, but the declarations know which fields are whole. */
function wholeFields() {
  const { tables, events } = viewKinds(standardRules("arena"));
  const fields = [...Object.values(tables), ...Object.values(events)].flatMap(Object.entries);
  const whole = fields.filter(([, [kind]]) => ["int", "tick", "unit"].includes(kind));
  return ["id", "tick", "you", ...whole.map(([name]) => name)];
}

/** Reads the source once, and returns a function from a type's name to its schema. */
export function typeReader() {
  const program = createProgram({ ...DEFAULT_CONFIG, ...SOURCES, skipTypeCheck: true });
  const checker = program.getTypeChecker();
  const exported = exportedTypes(program, checker);
  const read = (name) => schemaOfNamed(checker, exported, name);
  const whole = wholeFields();
  const partsOfRules = read("Ruleset").definitions;
  return (name) => {
    const schema = read(name);
    const laidOut = Object.entries(schema.definitions).filter(([part]) => !(part in partsOfRules));
    forEachNode(laidOut, ({ properties }) => {
      for (const field of whole) if (properties?.[field]?.type === "number") properties[field].type = "integer";
    });
    return schema;
  };
}

/** The symbols of the project's types by their names, and a name for each type that deserves a definition. */
function exportedTypes(program, checker) {
  const files = program.getSourceFiles().filter((file) => !file.isDeclarationFile);
  const symbols = new Map();
  const names = new Map();
  for (const file of files.toSorted((a, b) => (a.fileName < b.fileName ? -1 : 1))) {
    for (const symbol of checker.getExportsOfModule(checker.getSymbolAtLocation(file))) {
      const isType = symbol.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias);
      if (!isType || symbol.declarations[0].typeParameters || symbols.has(symbol.name)) continue;
      symbols.set(symbol.name, symbol);
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      // `interface Item extends Row<…> {}` only gives a name to a table's row.
      const bases = type.isClassOrInterface() && !symbol.members?.size ? checker.getBaseTypes(type) : [];
      for (const same of bases.length === 1 ? [type, ...bases] : [type]) {
        if (!names.has(keyOf(same)) && deservesName(checker, same)) names.set(keyOf(same), symbol.name);
      }
    }
  }
  return { symbols, names };
}

/** Two unions of the same members are one type, whatever they were called on the way. */
function keyOf(type) {
  return type.isUnion() ? type.types.map(({ id }) => id).join() : String(type.id);
}

function deservesName(checker, type) {
  return type.isUnionOrIntersection() || (type.flags & ts.TypeFlags.Object && !checker.isArrayLikeType(type));
}

function schemaOfNamed(checker, { symbols, names }, root) {
  const definitions = {};

  const described = (symbol, schema) => {
    const description = ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, " ");
    return description ? { ...schema, description } : schema;
  };

  function reference(name, type) {
    if (!(name in definitions)) {
      // It is there already if the type holds itself.
      definitions[name] = {};
      definitions[name] = described(symbols.get(name), spelledOut(type));
    }
    return { $ref: `#/definitions/${name}` };
  }

  const schemaOf = (type) => (names.has(keyOf(type)) ? reference(names.get(keyOf(type)), type) : spelledOut(type));

  function spelledOut(type) {
    if (type.isUnion()) return unionOf(type.types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined)));
    if (isLiteral(type)) return { type: typeof literalOf(type), const: literalOf(type) };
    const parts = type.isIntersection() ? type.types : [type];
    if (parts.some(({ flags }) => flags & ts.TypeFlags.StringLike)) return { type: "string" };
    if (type.flags & ts.TypeFlags.Number) return { type: "number" };
    if (type.flags & ts.TypeFlags.Null) return { type: "null" };
    if (type.flags & ts.TypeFlags.Unknown) return {};
    if (checker.isArrayType(type)) return { type: "array", items: schemaOf(checker.getTypeArguments(type)[0]) };
    if (checker.isTupleType(type)) {
      const items = checker.getTypeArguments(type).map(schemaOf);
      return { type: "array", items, minItems: items.length, maxItems: items.length };
    }
    if (parts.every(({ flags }) => flags & ts.TypeFlags.Object)) return objectOf(type);
    throw new Error(`${root} holds ${checker.typeToString(type)}, which has no schema.`);
  }

  const isLiteral = (type) => type.isLiteral() || Boolean(type.flags & ts.TypeFlags.BooleanLiteral);
  const literalOf = (type) => type.value ?? checker.typeToString(type) === "true";

  function unionOf(members) {
    const isNull = ({ flags }) => flags & ts.TypeFlags.Null;
    const rest = members.filter((member) => !isNull(member));
    const options = members.some(isNull) ? [{ type: "null" }] : [];
    const name = rest.length < members.length && names.get(rest.map(({ id }) => id).join());
    if (name) return { anyOf: [schemaOf(checker.getDeclaredTypeOfSymbol(symbols.get(name))), ...options] };
    const values = rest.filter(isLiteral).map(literalOf);
    const literals = Object.entries(groupedByType(values)).map(([type, all]) => {
      if (all.length === 1) return { type, const: all[0] };
      return type === "boolean" ? { type } : { type, enum: all.toSorted() };
    });
    const others = rest.filter((member) => !isLiteral(member)).map(schemaOf);
    const anyOf = [...sorted(literals, JSON.stringify), ...sorted(others, JSON.stringify), ...options];
    return anyOf.length === 1 ? anyOf[0] : { anyOf };
  }

  /** Later versions add fields, so one that is unknown is no error. */
  function objectOf(type) {
    const fields = sorted(checker.getPropertiesOfType(type), ({ name }) => name);
    const required = fields.filter(({ flags }) => !(flags & ts.SymbolFlags.Optional)).map(({ name }) => name);
    const properties = fields.map((field) => [field.name, described(field, schemaOf(checker.getTypeOfSymbol(field)))]);
    const [others] = checker.getIndexInfosOfType(type);
    return {
      type: "object",
      ...(fields.length > 0 && { properties: Object.fromEntries(properties) }),
      ...(required.length > 0 && { required }),
      ...(others && { additionalProperties: schemaOf(others.type) }),
    };
  }

  const top = reference(root, checker.getDeclaredTypeOfSymbol(symbols.get(root)));
  const byName = sorted(Object.entries(definitions), ([name]) => name);
  return { $schema: "http://json-schema.org/draft-07/schema#", ...top, definitions: Object.fromEntries(byName) };
}

/** The compiler's own order changes with types that have nothing to do with a schema. */
function sorted(things, keyOf) {
  return things.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

function groupedByType(values) {
  const groups = {};
  for (const value of values) groups[typeof value] = [...(groups[typeof value] ?? []), value];
  return groups;
}
