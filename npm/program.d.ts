// program.js is Emscripten's loader for program.wasm. cmake/node.cmake lists these exports.

interface Program {
  /** Runs the command line, and returns its exit status. */
  callMain(words: string[]): number;
  FS: { open(...parameters: unknown[]): { seekable: boolean } };
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  _cellcade_verify(address: number, size: number): number;
  _malloc(size: number): number;
  _free(address: number): void;
}

export default function load(): Promise<Program>;
