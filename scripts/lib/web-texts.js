// Prints each tr("...") call of the page's scripts as a line of C++, for scripts/translations.
// xgettext's own reader of JavaScript loses its place in some template literals.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const COMMENT_LINE = /^\s*(\/\/|\/?\*).*$/gm;
const CALL = /\btr\(\s*(["'])((?:\\.|(?!\1)[^\\])*)\1/g;

for (const name of readdirSync("web", { recursive: true, encoding: "utf8" })) {
  if (!name.endsWith(".js")) continue;
  const code = readFileSync(join("web", name), "utf8").replace(COMMENT_LINE, "");
  for (const [, , text] of code.matchAll(CALL)) {
    // A text in single quotes may hold a double quote that is not escaped.
    console.log(`tr("${text.replace(/\\.|"/g, (it) => (it === '"' ? '\\"' : it))}");`);
  }
}
