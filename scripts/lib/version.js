// Names a release after its git tag.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

/**
 * The tag v1.2 gives 1.2.0, and three commits later the version is 1.2.0+3.gabc1234. Before the
 * first tag, it is 0.0.0+gabc1234.
 * @param {string} checkout
 * @returns {string} a semantic version
 */
export function versionOf(checkout) {
  // A source archive has no history.
  if (!existsSync(join(checkout, ".git"))) return "0.0.0";
  const words = ["--git-dir=.git", "describe", "--tags", "--match=v[0-9]*", "--long", "--always"];
  const described = execFileSync("git", words, { cwd: checkout, encoding: "utf8" }).trim();
  const [, tag, commits, hash] = /^(.*)-(\d+)-(g[0-9a-f]+)$/.exec(described) ?? [];
  if (!tag) return `0.0.0+g${described}`;
  const parts = /^v(\d+)(?:\.(\d+))?(?:\.(\d+))?(-[0-9A-Za-z.-]+)?$/.exec(tag);
  if (!parts) {
    console.error(`note: the tag ${tag} is not like v1.2.3 or v1.2.3-beta.1, so it is left out.`);
    return `0.0.0+${hash}`;
  }
  const [, major, minor = 0, patch = 0, prerelease = ""] = parts;
  const version = [major, minor, patch].map(Number).join(".") + prerelease;
  return commits === "0" ? version : `${version}+${commits}.${hash}`;
}
