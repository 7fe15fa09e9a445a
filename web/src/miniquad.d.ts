// The globals of miniquad's gl.js that the page's scripts use.

declare var gl: WebGLRenderingContext;
declare var importObject: { env: Record<string, (...values: number[]) => unknown> };
declare var blocking_event_loop: boolean;
declare var dpi_scale: () => number;
declare var resize: (canvas: HTMLCanvasElement, onResize?: (width: number, height: number) => void) => void;
declare function init_webgl(version: number): void;
/** The bindings that the bundler generates. */
declare module "riposte" {
  export default function init(options: {
    module_or_path: Response;
  }): Promise<{ memory: WebAssembly.Memory; start(): void; frame(): void }>;
}
