// Opens a page, changes all that can be changed, follows a link and goes Back. It runs in the
// page, so that Chromium and WebKit take the same steps. Returns the page as left and as found.
async ([address, elsewhere]) => {
  const all = (selector) => [...document.querySelectorAll(`article :is(${selector})`)];
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const shows = (element) => element.getClientRects().length && !element.closest(FOLDED);
  const FOLDED = "details:not([open]) > :not(summary)";
  const BUSY = "[data-state=loading], [aria-busy=true], progress, moonrise-lesson:not(:defined)";

  async function until(check, patience = 30_000) {
    for (const end = Date.now() + patience; Date.now() < end; await pause(20))
      if (check()) return true;
    return false;
  }
  async function settle() {
    let calm = 0;
    await until(() => (calm = all(BUSY).some(shows) ? 0 : calm + 1) > 3);
  }
  function turn(how) {
    const turned = new Promise((done) => document.addEventListener("moonrise:page", done));
    how();
    return turned;
  }
  const follow = (href) =>
    turn(() => {
      const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
      link.click();
      link.remove();
    });
  // Undo is left out: it stands beside the last change only until the page is left.
  const STOPS = "a, button:enabled:not([data-way]), select:enabled, summary";
  const stops = () => all(STOPS).filter(shows);
  const look = () => ({
    address: location.href,
    focus: stops().indexOf(document.activeElement),
    scroll: Math.round(scrollY),
    folds: all("details")
      .filter(shows)
      .map((fold) => [fold.firstElementChild.innerText, fold.open]),
    inputs: all("select, input:not([type=file])")
      .filter(shows)
      .map((input) => [input.name.replace(/^mr\d+/, ""), input.value, input.checked]),
    chances: all("[data-chance]").map((each) => each.dataset.chance),
    words: all("moonrise-lesson, .mr-figure")
      .filter(shows)
      .map((each) => each.innerText),
  });

  /** Each is done once, also to those that an earlier change has drawn. */
  async function toEach(selector, change) {
    const done = new Set();
    for (let next; (next = all(selector).find((each) => shows(each) && !done.has(each)));) {
      done.add(next);
      change(next);
      if (next.closest(".mr-widget, .mr-embed")) await settle();
      if (done.size > 60) break;
    }
    return done.size;
  }

  await follow(address);
  await settle();
  // Stands for the reader's touch.
  dispatchEvent(new Event("keydown"));
  const unfold = () => toEach("details:not([open])", (fold) => (fold.open = true));
  let changes = await unfold();
  changes += await toEach("select:not([name=character])", (select) => {
    select.selectedIndex = (select.selectedIndex + 1) % select.length;
    select.dispatchEvent(new Event("change", { bubbles: true }));
  });
  changes += await toEach(
    "label:nth-of-type(2) > [type=radio], [type=checkbox], .mr-stepper > button:last-of-type",
    (control) => control.click(),
  );
  changes += await toEach(".mr-step:nth-child(-n + 3) .mr-step__moves button", (move) => {
    const step = move.closest(".mr-step");
    if (!step.nextElementSibling.matches(".is-shown")) move.click();
  });
  changes += await unfold();
  await settle();
  await until(() => !all("td a").some((cell) => cell.textContent === "…"));
  // A calculator that has changed often writes its address late.
  if (document.querySelector(".mr-stage > :is(moonrise-calculator, moonrise-what-if)"))
    await pause(600);
  scrollTo(0, Math.floor((document.documentElement.scrollHeight - innerHeight) * 0.7));
  const middle = stops()[Math.floor(stops().length * 0.7)];
  middle?.focus({ preventScroll: true });
  if (middle && document.activeElement !== middle) throw new Error(`No focus: ${middle.outerHTML}`);

  const left = look();
  await follow(elsewhere);
  await turn(() => history.back());
  await settle();
  await until(() => JSON.stringify(look()) === JSON.stringify(left), 5000);
  return { changes, left, found: look() };
};
