import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "fuzz"] },
  js.configs.recommended,
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  // index.html inlines these two as classic scripts, whose names the other scripts use as globals.
  { files: ["web/src/{messages,page-language}.js"], languageOptions: { sourceType: "script" } },
  { files: ["web/src/*.js"], ignores: ["web/src/messages.js"], languageOptions: { globals: { pageMessage: false, PAGE_LANGUAGES: false } } },
  { files: ["web/src/languages.js"], languageOptions: { globals: { rememberLanguage: false } } },
  // These are miniquad's, and web/src/miniquad.d.ts describes them.
  { files: ["web/src/{graphics,rest}.js"], languageOptions: { globals: { importObject: false, init_webgl: false } } },
  // A test's own code runs in Node, and what it hands to a page runs in the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
