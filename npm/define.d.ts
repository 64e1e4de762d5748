// Importing this defines <cellcade-game>.
export type * from "./types.js";

// These merge with the DOM's own types, and stand in for them in a program that has none.
declare global {
  interface AddEventListenerOptions {}
  // biome-ignore lint/suspicious/noExplicitAny: a merged interface must repeat the DOM's default
  interface CustomEvent<T = any> {
    readonly detail: T;
  }
  interface AbortSignal {}
  interface EventTarget {}
  interface HTMLElement {}
}
