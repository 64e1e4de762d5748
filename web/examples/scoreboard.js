// Shows the score of the game on this page, and drives it with the page's own buttons.

const game = /** @type {HTMLElementTagNameMap["cellcade-game"]} */ (
  document.querySelector("cellcade-game")
);

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Error} error */
function complain(error) {
  byId("status").textContent = error.message;
}

for (const name of /** @type {const} */ (["ready", "start", "score", "pause", "resume", "end"])) {
  game.addEventListener(name, ({ detail: { state } }) => {
    byId("score").textContent = String(state?.score ?? 0);
    byId("status").textContent = `Last event: ${name}`;
  });
}

byId("start").addEventListener("click", () => game.start({ game: "blocks" }).catch(complain));
byId("pause").addEventListener("click", () => game.pause().catch(complain));
byId("resume").addEventListener("click", () => game.resume().catch(complain));
for (const button of document.querySelectorAll("button")) {
  if (button.value)
    button.addEventListener("click", () => game.input(button.value).catch(complain));
}
