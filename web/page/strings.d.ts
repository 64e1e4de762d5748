// The translations that scripts/lib/languages.js picks out for covers.js, by language and English.
declare module "cellcade-strings" {
  const strings: Record<string, Record<string, string>>;
  export default strings;
}
