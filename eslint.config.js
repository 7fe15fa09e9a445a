import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "fuzz"] },
  js.configs.recommended,
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  // These are miniquad's, and web/src/miniquad.d.ts describes them.
  { files: ["web/src/{graphics,journal}.js"], languageOptions: { globals: { GL: false, gl: false, getArray: false, importObject: false, init_webgl: false } } },
  // A test's own code runs in Node, and what it hands to a page runs in the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
