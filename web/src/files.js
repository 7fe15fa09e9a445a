// Asks the player for a file.

/** It is kept, since Safari forgets the dialog of an element that nothing refers to. */
const input = Object.assign(document.createElement("input"), { type: "file" });

/** Rejects with part of a sentence. */
export async function chooseFile() {
  // The browser would ignore the request, and never answer.
  if (navigator.userActivation?.isActive === false) {
    throw "this browser opens files only for a click, a tap or a key, and not for a pad";
  }
  input.value = "";
  await new Promise((resolve) => Object.assign(input, { onchange: resolve, oncancel: resolve }).click());
  return input.files?.[0];
}
