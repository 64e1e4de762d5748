/** Whether the game is in a frame of another page. */
export const FRAMED = parent !== window;
