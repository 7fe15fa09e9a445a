// Asks the player for a file.

export async function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  await new Promise((resolve) => Object.assign(input, { onchange: resolve, oncancel: resolve }).click());
  return input.files?.[0];
}
