// Writes each fuzz target's first inputs, and a dictionary: seeds.js FOLDER.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const read = (path) => readFileSync(path, "utf8");
const inFolder = (folder) => readdirSync(folder).map((name) => read(join(folder, name)));
// The fuzzer seals a body that follows a !.
const bodyOf = (text) => `!${text.trim().replace(/.*c[cl]1\.[\w-]{9}/s, "")}`;

const jsonLines = (name) =>
  read(`tests/cases/${name}.jsonl`)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const replays = inFolder("tests/replays").map((text) => JSON.parse(text).replay);
const claim = read("tests/stored/claim-link-1.txt");
const link = read("tests/stored/level-link-1.txt");
const modes = readdirSync("tests/replays").map((name) => name.replace(".json", "").split("-"));
const cases = ["srs", "dos", "pitfalls", "fumen"].flatMap((name) =>
  jsonLines(name)
    .slice(0, 4)
    .map(({ scenario }) => scenario),
);
const scenarios = [
  ...modes.map(([game, mode]) => ({
    game,
    mode,
    seed: 7,
    inputs: [
      [1, "+left"],
      [90, "launch"],
      [200, "aim", 640],
      [300, "dash"],
      [400, "hard"],
    ],
    until: 2000,
  })),
  {
    game: "blocks",
    mode: "versus",
    options: { players: 2 },
    handling: { das: 0, arr: 0, softDrop: 0 },
    inputs: [[5, "2:+left"]],
  },
  {
    game: "snake",
    setup: {
      board: [".......", "..#....", "1.....1"],
      body: [
        [1, 0],
        [0, 0],
      ],
      food: [[4, 0]],
    },
  },
  {
    game: "bricks",
    setup: { board: ["#2*=WMSCLP+", ".", ".", ".", ".", ".", ".", "."] },
    inputs: [[1, "launch"]],
  },
  { game: "tag", options: { strength: 3 }, setup: { board: ["P...#...", "........", "....#..C"] } },
  ...cases,
];
const steering = [
  { command: "input", control: "+left" },
  { command: "pause" },
  { command: "set", speed: 400, sound: false, theme: "light", lang: "zh-TW", controls: "on" },
  { command: "resume" },
  { command: "input", control: "aim", value: 5 },
  { command: "replay" },
];
const lines = (commands) => commands.map((command) => JSON.stringify(command)).join("\n");

const earned = [
  "medal.snake.maze.gold",
  "star.snake.maze.2.1",
  "award.tag.pounce",
  "days.20800.0,60",
];

/** What a server tells the member `you` in one game. The fuzzer makes a plan of "@game/mode". */
function roomTalk(table, seats, you) {
  const members = [1, 2, 3].map((id) => ({ id, name: `N${id}`, seat: id % 3, ready: id === 1 }));
  const players = members.slice(0, 2).map(({ id, name }) => ({ id, name, state: "playing" }));
  const room = { round: 1, choice: { plan: `@${table}`, seats, speed: 100 }, members };
  const game = { round: 2, seed: 7, players, startsAt: 100 };
  const step = { round: 2, seat: 1, through: 900, inputs: [5, 2, 1, 80, 2, 0], at: 900 };
  const away = [players[0], { ...players[1], deadline: 9000 }];
  const later = (changes) => ({ type: "room", ...room, round: 2, game: { ...game, ...changes } });
  return [
    [{ type: "welcome", you, now: 0, room }, later({})],
    [{ type: "welcome", you, now: 0, room: later({}), logs: [{ ...step, seat: 0 }] }],
  ].map((start) =>
    lines([
      ...start,
      { type: "step", ...step, checked: 1000, checksum: 5 },
      { type: "pong", sent: 1000, now: 300 },
      later({ startsAt: null, pausedBy: 2, players: away }),
      later({ ending: "forfeit", players: [players[0], { ...players[1], state: "left" }] }),
      { type: "pong", sent: 1, now: 2 },
      { type: "pong", sent: 1, now: 2 },
      { type: "refusal", reason: "stopping" },
    ]),
  );
}

const seeds = {
  room: [
    ...roomTalk("blocks/versus", 2, 1),
    ...roomTalk("snake/duel", 2, 3),
    ...roomTalk("tag/match", 2, 1),
    ...roomTalk("bricks/console", 8, 1),
    ...roomTalk("snake/garden", 8, 3),
  ],
  replay: [...replays, ...replays.map(bodyOf), `https://example.org/#replay=${replays[0]}.`],
  level: [
    ...["snake", "bricks", "tag"].flatMap((game) => inFolder(`src/games/${game}/levels`).slice(-4)),
    read("tests/stored/level-1.txt"),
    link,
    bodyOf(link),
    read("tests/stored/position-1.txt"),
    bodyOf(read("tests/stored/position-link-1.txt")),
  ],
  fumen: [
    ...jsonLines("fumen").map(({ scenario }) => scenario.setup.fumen),
    ...jsonLines("fumen-pages").map(({ fumen }) => fumen),
  ],
  claim: [claim, bodyOf(claim.slice("#claim=".length))],
  scenario: scenarios.map((scenario) => JSON.stringify(scenario)),
  stored: readdirSync("tests/stored")
    .filter((name) => name.startsWith("export"))
    .map((name) => read(`tests/stored/${name}`))
    .concat(
      earned.map((id) => `settings {"id":"earned.${id}","version":1,"value":"yes"}`).join("\n"),
    ),
  commands: [
    ...scenarios.map((scenario) => lines([{ command: "start", ...scenario }, ...steering])),
    lines([{ command: "games" }, { command: "replay", load: replays[1] }, ...steering]),
  ],
};

const folder = process.argv[2];
for (const [target, inputs] of Object.entries(seeds)) {
  mkdirSync(join(folder, target), { recursive: true });
  for (const [index, input] of inputs.entries())
    writeFileSync(join(folder, target, `${index}`), input);
}
const words = new Set(
  [...seeds.commands, ...seeds.stored, ...seeds.room].join().match(/(?<=")[\w+./:-]{2,30}(?=")/g),
);
writeFileSync(
  join(folder, "words"),
  [...words, "null", "-1", "1e9", "4294967295"].map((word) => `"${word}"\n`).join(""),
);
