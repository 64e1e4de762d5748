// Has the engine read the gamepads while there are any. They cannot wake it by themselves.

const POLL_MS = 8;

/** @returns {boolean} */
function anyConnected() {
  try {
    return navigator.getGamepads().some(Boolean);
  } catch {
    // A frame may be forbidden to use them.
    return false;
  }
}

/**
 * @param {(plugged: boolean) => void} read
 * @param {() => void} onPress browsers reveal a pad only once a button on it is pressed
 */
export function watchGamepads(read, onPress) {
  let timer = 0;
  const poll = () => {
    clearInterval(timer);
    if (!anyConnected()) return;
    // Every frame of a page hears the same pads, and only the one in use may act on them.
    timer = window.setInterval(
      () => document.hasFocus() && !document.hidden && read(false),
      POLL_MS,
    );
  };
  const plug = () => {
    // SDL listens for these events too, and must have had its turn.
    setTimeout(() => {
      if (document.hasFocus()) onPress();
      read(true);
      poll();
    });
  };
  addEventListener("gamepadconnected", plug);
  addEventListener("gamepaddisconnected", plug);
  if (anyConnected()) plug();
}
