// Gamepads, mocked where the browser would give them to SDL.

export const BUTTONS = "A B X Y LB RB LT RT Select Start LS RS Up Down Left Right".split(" ");

export function mockGamepads() {
  const slots = [null, null, null, null];
  navigator.getGamepads = () => slots;
  const tell = (type, gamepad) => dispatchEvent(Object.assign(new Event(type), { gamepad }));
  const polled = () =>
    new Promise((resolve) => setTimeout(resolve, 0)).then(
      () =>
        new Promise((resolve) => {
          // The second reading begins only after the first has been acted on.
          let readings = 0;
          navigator.getGamepads = () => {
            if (++readings === 2) setTimeout(resolve);
            return slots;
          };
        }),
    );
  window.pads = {
    plug(index, { mapping = "standard", axes = [0, 0, 0, 0], count = 17 } = {}) {
      const buttons = Array.from({ length: count }, () => ({ pressed: false, value: 0 }));
      slots[index] = { id: "Mock", index, connected: true, mapping, axes, buttons, timestamp: 1 };
      tell("gamepadconnected", slots[index]);
      return polled();
    },
    unplug(index) {
      const gamepad = { ...slots[index], connected: false };
      slots[index] = null;
      tell("gamepaddisconnected", gamepad);
    },
    set(index, { button, axis, value }) {
      if (axis === undefined) slots[index].buttons[button] = { pressed: value > 0.12, value };
      else slots[index].axes[axis] = value;
      slots[index].timestamp++;
      return polled();
    },
  };
}

export const plug = (page, ...how) => page.evaluate((it) => window.pads.plug(...it), how);
export const set = (page, ...how) => page.evaluate((it) => window.pads.set(...it), how);

export async function tap(arcade, names, pad = 0) {
  for (const name of names.split(" ")) {
    const button = BUTTONS.includes(name) ? BUTTONS.indexOf(name) : Number(name);
    for (const value of [1, 0]) await set(arcade.page, pad, { button, value });
    await arcade.advance(0);
  }
}
