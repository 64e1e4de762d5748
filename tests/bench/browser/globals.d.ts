// What installProbe and the tests' clock leave in a page.
declare const probe: import("./probe.js").Probe;
declare const testClock: { advance(ms: number, frameMs?: number): void };
