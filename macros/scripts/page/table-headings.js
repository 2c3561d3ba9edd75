// Keeps a long table's headings in view. CSS can only where the table need not scroll sideways.

function holdHeadings() {
  const top = document.querySelector("header")?.offsetHeight ?? 0;
  for (const frame of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("article .mr-table")
  )) {
    const table = frame.querySelector("table");
    if (!table?.tHead) continue;
    const fits = table.offsetWidth <= frame.clientWidth;
    const headBottom = table.tBodies[0].getBoundingClientRect().top;
    const hidden = top - headBottom + table.tHead.offsetHeight;
    const room = table.getBoundingClientRect().bottom - headBottom;
    frame.toggleAttribute("data-fits", fits);
    table.tHead.style.translate = fits ? "" : `0 ${Math.max(0, Math.min(hidden, room))}px`;
  }
}

// A table that has grown since must be free to scroll before it is touched.
for (const type of ["scroll", "resize", "pointerdown", "focusin"])
  addEventListener(type, holdHeadings);
