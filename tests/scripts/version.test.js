// The package's version comes from the git tag.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { versionOf } from "../../scripts/lib/version.js";
import { Machine } from "./machine.js";

test("a version is made from no history, no tag, a tag, and commits after a tag", (t) => {
  const { home } = new Machine(t);
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"];
  const git = (...words) =>
    execFileSync("git", [...author, ...words], { cwd: home, env: { PATH: process.env.PATH } });
  const commit = (tag) => {
    git("commit", "-q", "--allow-empty", "-m", "Change");
    if (tag) git("tag", tag);
    return versionOf(home);
  };
  assert.equal(versionOf(home), "0.0.0");
  git("init", "-q");
  assert.match(commit("vendor"), /^0\.0\.0\+g[0-9a-f]+$/);
  assert.equal(commit("v1.2.3"), "1.2.3");
  assert.match(commit(), /^1\.2\.3\+1\.g[0-9a-f]+$/);
  assert.equal(commit("v2"), "2.0.0");
  assert.equal(commit("v2.1-beta.1"), "2.1.0-beta.1");
  const { mock } = t.mock.method(console, "error", () => {});
  assert.match(commit("v3_final"), /^0\.0\.0\+g[0-9a-f]+$/);
  assert.match(mock.calls[0].arguments[0], /^note: the tag v3_final is not like v1\.2\.3/);
});
