// The globals of miniquad's gl.js that the page's scripts use.

declare var gl: WebGLRenderingContext & { createVertexArray(): object | null };
declare var importObject: { env: Record<string, (...values: number[]) => unknown> };
/** Each table has WebGL's objects by the numbers that the wasm knows them by. */
declare var GL: {
  buffers: (object | null)[];
  framebuffers: (object | null)[];
  textures: (object | null)[];
  vaos: (object | null)[];
  programs: WebGLProgram[];
  uniforms: (WebGLUniformLocation | null)[];
  /** For each uniform: how many elements it has, and the number of the first. */
  programInfos: Record<number, { uniforms: Record<string, [number, number]> }>;
  getNewId(table: unknown[]): number;
};
declare var resize: (canvas: HTMLCanvasElement, onResize?: (width: number, height: number) => void) => void;
declare function init_webgl(version: number): void;
declare function getArray(pointer: number, kind: Int32ArrayConstructor, length: number): Int32Array;
