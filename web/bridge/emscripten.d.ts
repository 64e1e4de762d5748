// The script that Emscripten writes, with what src/platform/main.cpp adds to it.
declare module "cellcade-engine" {
  export default function createEngine(options: {
    canvas: HTMLCanvasElement;
    deliver(json: string): void;
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<{
    /** Missing when no WebGL 2 context could be made. */
    send?(json: string): string;
    sendLanguage(pack: Uint8Array): void;
    _cellcade_gamepads(plugged: number): void;
    _cellcade_can_draw(): number;
    _cellcade_context(present: number): void;
  }>;
}
