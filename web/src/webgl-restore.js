// Records the state that miniquad sets up in WebGL, so that a restored context can be set up the same way. miniquad
// cannot do that itself: it makes its objects once, and skips any call that it believes would change nothing. The
// contents of buffers and textures are not recorded. The game refills its buffers every frame, and repaints its
// textures. This module must run before the wasm's imports are read from `importObject`.

/** @typedef {[name: string, ...values: number[]]} Call */

const ARRAY_BUFFER = 0x8892;
/** Each of these calls sets a single piece of state, so only the latest call needs recording. */
const SETTINGS = ["glActiveTexture", "glBindVertexArray", "glUseProgram", "glViewport", "glScissor", "glColorMask", "glCullFace", "glFrontFace", "glDepthFunc", "glBlendFunc", "glBlendFuncSeparate", "glBlendEquationSeparate"];

const { env } = importObject;
const unrecorded = { ...env };
/** How to redo each piece of state, oldest first. `owner` is the id of the WebGL object that the state depends on, or 0. */
const entries = /** @type {Map<string, { owner: number, redo: () => void }>} */ (new Map());
/** The id of the buffer or framebuffer that is bound to each target. @type {Record<number, number>} */
const bound = {};
/** The id of the texture that is bound to each texture unit. @type {Record<number, number>} */
const boundTextures = {};
let textureUnit = 0x84c0;

export function restoreWebGlState() {
  entries.forEach(({ redo }) => redo());
}

/**
 * @param {string} key
 * @param {number} owner
 * @param {Call[]} calls
 */
function recordState(key, owner, ...calls) {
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
 * Replaces gl.js's function for creating one kind of object, which shows an alert if the context is lost at that moment.
 * @param {string} kind
 * @param {(object | null)[]} table
 * @param {() => object | null} create
 */
function recordObjects(kind, table, create) {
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
 * Records a program. Its sources are read at once, since miniquad deletes the shaders after linking.
 * @param {number} id
 */
function recordProgram(id) {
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
 * @param {Call} call A call that acts on the currently bound texture.
 */
function recordTextureState(what, target, call) {
  const id = boundTextures[textureUnit];
  recordState(`${what} of ${id}`, id, ["glActiveTexture", textureUnit], ["glBindTexture", target, id], call);
}

recordObjects("Buffers", GL.buffers, () => gl.createBuffer());
recordObjects("Framebuffers", GL.framebuffers, () => gl.createFramebuffer());
recordObjects("Textures", GL.textures, () => gl.createTexture());
recordObjects("VertexArrays", GL.vaos, () => gl.createVertexArray());
observe("glLinkProgram", (_, id) => recordProgram(id));
observe("glDeleteProgram", (_, id) => forget(id));

SETTINGS.forEach((name) => observe(name, (call) => recordState(name, 0, call)));
observe("glActiveTexture", (_, unit) => (textureUnit = unit));
observe("glPixelStorei", (call, parameter) => recordState(`storage ${parameter}`, 0, call));
for (const name of ["glEnable", "glDisable"]) {
  observe(name, (call, capability) => recordState(`capability ${capability}`, 0, call));
  observe(`${name}VertexAttribArray`, (call, index) => recordState(`attribute ${index}`, 0, call));
}
for (const name of ["glBindBuffer", "glBindFramebuffer"]) {
  observe(name, (call, target, id) => recordState(`binding ${target}`, (bound[target] = id), call));
}
observe("glBindTexture", (call, _, id) => recordState(`unit ${textureUnit}`, (boundTextures[textureUnit] = id), ["glActiveTexture", textureUnit], call));
observe("glVertexAttribDivisor", (call, index) => recordState(`divisor ${index}`, 0, call));
observe("glVertexAttribPointer", (call, index) => recordState(`pointer ${index}`, bound[ARRAY_BUFFER], ["glBindBuffer", ARRAY_BUFFER, bound[ARRAY_BUFFER]], call));

observe("glBufferData", ([name], target, size, _, usage) => recordState(`size of ${bound[target]}`, bound[target], ["glBindBuffer", target, bound[target]], [name, target, size, 0, usage]));
observe("glTexImage2D", ([name], target, level, ...rest) => recordTextureState(`level ${level}`, target, [name, target, level, ...rest.slice(0, -1), 0]));
observe("glTexParameteri", (call, target, parameter) => recordTextureState(`parameter ${parameter}`, target, call));
observe("glFramebufferTexture2D", (call, target, attachment) => recordState(`attachment ${attachment} of ${bound[target]}`, bound[target], ["glBindFramebuffer", target, bound[target]], call));
