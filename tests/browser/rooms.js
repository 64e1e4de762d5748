// Steps that the tests of rooms share. The pages run in real time.
import { cli, expect } from "./fixtures.js";

const PATIENT = { timeout: 150_000, intervals: [250] };

export const online = async (arcade) => (await arcade.state())?.online;

export async function expectPhase(arcades, phase) {
  for (const arcade of arcades) {
    await expect.poll(async () => (await online(arcade))?.phase, PATIENT).toBe(phase);
  }
}

export async function start(players) {
  for (const player of players) await player.button("Ready").click();
  await expectPhase(players, "playing");
}

/** Presses the key again and again, until the room's game is over. */
export async function pressUntilOver(arcade, key) {
  const press = async () => {
    await arcade.page.keyboard.press(key, { delay: 60 });
    return (await online(arcade)).phase;
  };
  await expect.poll(press, PATIENT).toBe("over");
}

/** Returns the final state, as the command line recomputes it from the replay that all share. */
export async function expectOneReplay(arcades) {
  await expectPhase(arcades, "over");
  const replays = await Promise.all(arcades.map((it) => it.send({ command: "replay" })));
  expect(new Set(replays).size).toBe(1);
  return cli(["verify", replays[0]]);
}
