// Turns the bridge's schema into C++: messages.js HEADER SCHEMA... Each interface becomes a struct
// that can list its fields, and src/app/host/bridge.cpp reads and writes JSON from those lists.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** @type {Record<string, string>} */
const BASIC_TYPES = {
  string: "std::string",
  boolean: "bool",
  number: "double",
  Int: "int64_t",
  Json: "RawJson",
  "Record<string, string>": "TextPairs",
};

const PREAMBLE = `// Generated from web/bridge/messages.d.ts, which explains each message.
#pragma once
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>
namespace cellcade::msg {
struct RawJson {
  static constexpr bool kHoldsJson = true;
  std::string text = "null";
  bool operator==(const RawJson&) const = default;
};
using TextPairs = std::vector<std::pair<std::string, std::string>>;
`;

/** @typedef {{name: string, optional: boolean, type: string}} Field */

/** @param {string} name */
const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** @param {string} name */
const capitalised = (name) => name[0].toUpperCase() + name.slice(1);

/**
 * @param {string} body of an interface
 * @returns {Field[]}
 */
function fieldsOf(body) {
  return (body.match(/[^;\s][^;]*/g) ?? []).map((line) => {
    const [, name, mark, type] = line.match(/^(\w+)(\??): (.+)$/) ?? [];
    if (!name) throw new Error(`the schema's field "${line}" is not "name: type"`);
    return { name, optional: mark === "?", type };
  });
}

/**
 * @param {Field} field
 * @returns {string}
 */
function cppType({ type, optional }) {
  const item = type.replace(/\[\]$/, "");
  const one = BASIC_TYPES[item] ?? item;
  const whole = item === type ? one : `std::vector<${one}>`;
  return optional ? `std::optional<${whole}>` : whole;
}

/**
 * @param {string} name
 * @param {Field[]} fields
 * @param {Field[]} replies
 * @returns {string}
 */
function structOf(name, fields, replies) {
  const tag = fields.find((field) => field.name === "type")?.type;
  const reply = replies.find((field) => `"${field.name}"` === tag);
  const own = fields.filter((field) => field.name !== "type");
  const visits = own.map((field) => `visit("${field.name}", self.${snakeCase(field.name)});`);
  return [
    `struct ${name} {`,
    ...(tag ? [`  static constexpr std::string_view kType = ${tag};`] : []),
    ...(tag ? [`  using Reply = ${reply ? cppType(reply) : "void"};`] : []),
    ...own.map((field) => `  ${cppType(field)} ${snakeCase(field.name)}{};`),
    "  static void each_field([[maybe_unused]] auto& self, [[maybe_unused]] auto visit) {",
    `    ${visits.join(" ")}`,
    "  }",
    `  bool operator==(const ${name}&) const = default;`,
    "};",
  ].join("\n");
}

/**
 * @param {string} name
 * @param {string} union of string literals, or of messages
 * @returns {string}
 */
function unionOf(name, union) {
  const members = union.match(/"\w+"|\w+/g) ?? [];
  if (!union.includes('"')) return `using ${name} = std::variant<${members.join(", ")}>;`;
  const values = members.map((member) => capitalised(member.slice(1, -1)));
  return `enum class ${name} : uint8_t { ${values.join(", ")} };
constexpr auto names_of(${name}) { return std::to_array<std::string_view>({${members.join(", ")}}); }`;
}

const [headerFile, ...schemaFiles] = process.argv.slice(2);
const parts = await Promise.all(schemaFiles.map((file) => readFile(file, "utf8")));
const schema = parts.join("\n").replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
const replies = fieldsOf(schema.match(/interface Replies {(.*?)}/s)?.[1] ?? "");
const declarations = [];
const enums = [];
const structs = [];
const variants = [];
for (const [, name, union] of schema.matchAll(/export type (\w+) =(.*?);/gs)) {
  if (union.includes('"')) enums.push(unionOf(name, union));
  else if (!(name in BASIC_TYPES)) variants.push(unionOf(name, union));
}
for (const [, name, body] of schema.matchAll(/export interface (\w+) {(.*?)}/gs)) {
  if (name === "Replies") continue;
  declarations.push(`struct ${name};`);
  structs.push(structOf(name, fieldsOf(body), replies));
}
await mkdir(dirname(headerFile), { recursive: true });
await writeFile(
  headerFile,
  [PREAMBLE, ...enums, ...declarations, ...structs, ...variants, "}\n"].join("\n"),
);
