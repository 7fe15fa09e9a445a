// A journal of what miniquad has set up in WebGL, from which a restored context is set up the same way. miniquad cannot
// do that itself: it makes its objects once, and skips any call that it believes would change nothing.
// What was in buffers and textures is not kept. Buffers are filled on every frame, and the game repaints its textures.
// This must run before the wasm's imports are read from `importObject`.

/** @typedef {[name: string, ...values: number[]]} Call */

const ARRAY_BUFFER = 0x8892;
/** Calls that each set one thing, so that only the last counts. */
const SETTINGS = ["glActiveTexture", "glBindVertexArray", "glUseProgram", "glViewport", "glScissor", "glColorMask", "glCullFace", "glFrontFace", "glDepthFunc", "glBlendFunc", "glBlendFuncSeparate", "glBlendEquationSeparate"];

const { env } = importObject;
const unrecorded = { ...env };
/** By what each sets, in the order in which they were last done. `owner` is the object that it needs, or 0. */
const entries = /** @type {Map<string, { owner: number, redo: () => void }>} */ (new Map());
/** The number of the buffer or framebuffer that is bound to each target. @type {Record<number, number>} */
const bound = {};
/** The same for each texture unit. @type {Record<number, number>} */
const boundTextures = {};
let textureUnit = 0x84c0;

export function replayJournal() {
  entries.forEach(({ redo }) => redo());
}

/**
 * @param {string} key
 * @param {number} owner
 * @param {Call[]} calls
 */
function note(key, owner, ...calls) {
  entries.delete(key);
  entries.set(key, { owner, redo: () => calls.forEach(([name, ...values]) => unrecorded[name](...values)) });
}

/** @param {number} id */
function forget(id) {
  entries.forEach(({ owner }, key) => owner === id && entries.delete(key));
}

/**
 * @param {string} name
 * @param {(call: Call, ...values: number[]) => void} record Called after each call of that name.
 */
function observe(name, record) {
  const call = env[name];
  env[name] = (...values) => {
    call(...values);
    record([name, ...values], ...values);
  };
}

/**
 * Takes over the making of one kind of object. gl.js stops at an alert if the context is lost just then.
 * @param {string} kind
 * @param {(object | null)[]} table
 * @param {() => object | null} create
 */
function keepObjects(kind, table, create) {
  env[`glGen${kind}`] = (count, pointer) => {
    for (let index = 0; index < count; index++) {
      const id = GL.getNewId(table);
      const redo = () => {
        const object = create();
        table[id] = object && Object.assign(object, { name: id });
      };
      redo();
      entries.set(`object ${id}`, { owner: id, redo });
      getArray(pointer, Int32Array, count)[index] = id;
    }
  };
  observe(`glDelete${kind}`, (_, count, pointer) => getArray(pointer, Int32Array, count).filter(Boolean).forEach(forget));
}

/**
 * The sources are read at once, since miniquad deletes a program's shaders when it is linked.
 * @param {number} id
 */
function keepProgram(id) {
  const linked = GL.programs[id];
  const shaders = (gl.getAttachedShaders(linked) ?? []).map((shader) => ({ type: gl.getShaderParameter(shader, gl.SHADER_TYPE), source: gl.getShaderSource(shader) ?? "" }));
  const attributes = Array.from({ length: gl.getProgramParameter(linked, gl.ACTIVE_ATTRIBUTES) }, (_, index) => {
    const name = gl.getActiveAttrib(linked, index)?.name ?? "";
    return { name, location: gl.getAttribLocation(linked, name) };
  });
  const redo = () => {
    const program = (GL.programs[id] = Object.assign(gl.createProgram(), { name: id }));
    for (const { type, source } of shaders) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(type));
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    attributes.forEach(({ name, location }) => gl.bindAttribLocation(program, location, name));
    gl.linkProgram(program);
    for (const [name, [count, first]] of Object.entries(GL.programInfos[id].uniforms)) {
      for (let index = 0; index < count; index++) {
        GL.uniforms[first + index] = gl.getUniformLocation(program, index ? `${name}[${index}]` : name);
      }
    }
  };
  entries.set(`object ${id}`, { owner: id, redo });
}

/**
 * @param {string} what
 * @param {number} target
 * @param {Call} call It acts on the texture that is bound.
 */
function noteOnTexture(what, target, call) {
  const id = boundTextures[textureUnit];
  note(`${what} of ${id}`, id, ["glActiveTexture", textureUnit], ["glBindTexture", target, id], call);
}

keepObjects("Buffers", GL.buffers, () => gl.createBuffer());
keepObjects("Framebuffers", GL.framebuffers, () => gl.createFramebuffer());
keepObjects("Textures", GL.textures, () => gl.createTexture());
keepObjects("VertexArrays", GL.vaos, () => gl.createVertexArray());
observe("glLinkProgram", (_, id) => keepProgram(id));
observe("glDeleteProgram", (_, id) => forget(id));

SETTINGS.forEach((name) => observe(name, (call) => note(name, 0, call)));
observe("glActiveTexture", (_, unit) => (textureUnit = unit));
observe("glPixelStorei", (call, parameter) => note(`storage ${parameter}`, 0, call));
for (const name of ["glEnable", "glDisable"]) {
  observe(name, (call, capability) => note(`capability ${capability}`, 0, call));
  observe(`${name}VertexAttribArray`, (call, index) => note(`attribute ${index}`, 0, call));
}
for (const name of ["glBindBuffer", "glBindFramebuffer"]) {
  observe(name, (call, target, id) => note(`binding ${target}`, (bound[target] = id), call));
}
observe("glBindTexture", (call, _, id) => note(`unit ${textureUnit}`, (boundTextures[textureUnit] = id), ["glActiveTexture", textureUnit], call));
observe("glVertexAttribDivisor", (call, index) => note(`divisor ${index}`, 0, call));
observe("glVertexAttribPointer", (call, index) => note(`pointer ${index}`, bound[ARRAY_BUFFER], ["glBindBuffer", ARRAY_BUFFER, bound[ARRAY_BUFFER]], call));

observe("glBufferData", ([name], target, size, _, usage) => note(`size of ${bound[target]}`, bound[target], ["glBindBuffer", target, bound[target]], [name, target, size, 0, usage]));
observe("glTexImage2D", ([name], target, level, ...rest) => noteOnTexture(`level ${level}`, target, [name, target, level, ...rest.slice(0, -1), 0]));
observe("glTexParameteri", (call, target, parameter) => noteOnTexture(`parameter ${parameter}`, target, call));
observe("glFramebufferTexture2D", (call, target, attachment) => note(`attachment ${attachment} of ${bound[target]}`, bound[target], ["glBindFramebuffer", target, bound[target]], call));
