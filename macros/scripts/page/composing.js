// While text is being composed, as Japanese is, keys belong to the keyboard and not to the page.

window.addEventListener(
  "keydown",
  (event) => {
    // Safari ends the composition first, and marks the key that ended it only by this code.
    if (!event.isComposing && event.keyCode !== 229) return;
    event.stopImmediatePropagation();
    if (event.key === "Enter") event.preventDefault();
  },
  true,
);
