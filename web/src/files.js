// Asks the player for a file.

/** The element is held here, because Safari drops the file dialog of an element that nothing refers to. */
const input = Object.assign(document.createElement("input"), { type: "file" });

/** Resolves to the chosen file, or to undefined if the player cancels. Rejects with the cause, in words for the player. */
export async function chooseFile() {
  // Without a recent click, tap or key press, the browser would ignore the request and the promise would never settle.
  if (navigator.userActivation?.isActive === false) {
    throw pageMessage("page-error-file-dialog");
  }
  input.value = "";
  await new Promise((resolve) => Object.assign(input, { onchange: resolve, oncancel: resolve }).click());
  return input.files?.[0];
}
