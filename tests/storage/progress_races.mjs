// The races of macros/scripts/play/progress.js. test_scripts.py runs them.
import { deepEqual, equal, match, ok } from "node:assert/strict";
import { test } from "node:test";
import { connect, settle } from "./phone.mjs";
import { refusal, Tab, tapRoll, type } from "./progress_fakes.mjs";

const race = (name, run) => test(name, async () => run(await Tab.on()));
const result = ({ view }) => view.blocks.find((block) => block.type === "result");

race("a second tap is ignored while the first is in flight", async (tab) => {
  const progress = await tab.openSheet();
  await tapRoll(progress, { dc: "5" });
  await tapRoll(progress, { dc: "6" });
  ok(progress.isBusy);
  await tab.replyToAll();
  deepEqual(tab.done.Ana, ["roll 5"]);
  deepEqual([progress.phase.name, progress.isBusy], ["idle", false]);
  deepEqual(progress.drafts.values({ name: "roll" }), { dc: "6" });
});

race("an edit is saved before a tap, and the tap still holds", async (tab) => {
  const progress = await tab.openSheet();
  type(progress, "meters", { pool: "7" });
  await tapRoll(progress);
  await tab.replyToAll();
  deepEqual(tab.done.Ana, ["edit 7", "roll"]);
});

race("a tap holds when it is made while an edit is being saved", async (tab) => {
  const progress = await tab.openSheet();
  type(progress, "meters", { pool: "7" });
  progress.saveEdits();
  await settle();
  await tapRoll(progress);
  await tab.replyToAll();
  deepEqual(tab.done.Ana, ["edit 7", "roll"]);
});

race("a refused edit stops the tap that followed it", async (tab) => {
  const progress = await tab.openSheet();
  type(progress, "meters", { pool: "x" });
  await tapRoll(progress);
  await tab.reply(refusal("Not a number."));
  await tab.replyToAll();
  deepEqual([tab.done.Ana, progress.phase.fault.message], [undefined, "Not a number."]);
  ok(progress.hasEdits && !progress.isBusy);
});

race("Undo takes back a pending edit, and not the step before it", async (tab) => {
  const progress = await tab.openSheet("5");
  type(progress, "meters", { pool: "7" });
  progress.reverse("undo", []);
  progress.reverse("undo", []);
  await tab.replyToAll();
  deepEqual([tab.done.Ana, progress.notice.text], [["roll 5"], "Undone: edit 7"]);
  ok(!progress.hasEdits);
});

race("Undo does nothing once another tab has changed what it stood for", async (tab) => {
  const progress = await tab.openSheet("1");
  tab.scripts.isDeaf = true;
  await tab.rollElsewhere("2");
  progress.reverse("undo", []);
  await tab.replyToAll();
  deepEqual([tab.done.Ana, progress.phase.fault.code], [["roll 1", "roll 2"], "conflict"]);
});

race("a conflict drops the draft that it reported as not applied", async (tab) => {
  const progress = await tab.openSheet();
  type(progress, "meters", { pool: "7" });
  tab.scripts.isDeaf = true;
  await tab.rollElsewhere("2");
  progress.saveEdits();
  await tab.replyToAll();
  equal(progress.phase.fault.code, "conflict");
  progress.catchUp();
  await tab.replyToAll();
  type(progress, "meters", { agony: "2" });
  progress.saveEdits();
  await tab.replyToAll();
  deepEqual(tab.done.Ana, ["roll 2", "edit 2"]);
});

race("a step goes to its own character when another is chosen meanwhile", async (tab) => {
  const progress = await tab.openSheet();
  await tapRoll(progress);
  await tab.choose("Bo");
  progress.open();
  await tab.replyToAll();
  deepEqual(tab.done, { Ana: ["roll"] });
  deepEqual([progress.view.done, progress.notice, progress.phase.name], [[], null, "idle"]);
});

race("a tap that has not begun is dropped when another character is chosen", async (tab) => {
  const progress = await tab.open();
  await tapRoll(progress, { dc: "9" });
  await tab.choose("Bo");
  progress.open();
  await tab.replyToAll();
  deepEqual([tab.done, progress.isBusy], [{}, false]);
});

race("a tap on a view that another tab has outdated is refused", async (tab) => {
  const progress = await tab.openSheet();
  await tab.rollElsewhere("2");
  await tapRoll(progress);
  await tab.replyToAll();
  deepEqual([tab.done.Ana, progress.phase.fault.code], [["roll 2"], "stale"]);
});

race("a real face tapped before Python asks for it is kept", async (tab) => {
  tab.hasRealDice = true;
  const progress = await tab.openSheet();
  const needs = (...given) => refusal("Throw.", { needs: { count: 1, sides: 6, given } });
  await tapRoll(progress);
  await tab.reply(needs());
  progress.tapFace(6);
  progress.tapFace(2);
  await tab.reply(needs(6));
  await tab.replyToAll();
  deepEqual([tab.requests.at(-1).faces, tab.done.Ana], ["6 2", ["roll"]]);
});

race("early rolls are played in order, and then a tap that had to wait", async (tab) => {
  const progress = await tab.open();
  const faces = [await tapRoll(progress, { dc: "1" }), await tapRoll(progress)];
  deepEqual([result(progress).blocks[0].value, progress.isBusy], ["Pass", false]);
  await tapRoll(progress, { dc: "9" });
  await tab.replyToAll();
  deepEqual(tab.done[""], [...faces.map((face) => `roll 1 showing ${face}`), "roll 9"]);
});

race("the latest early roll stays on screen until all are played", async (tab) => {
  const progress = await tab.open();
  await tapRoll(progress, { dc: "1" });
  await tapRoll(progress);
  const { view } = progress;
  while (progress.view.early) {
    equal(progress.view, view);
    await tab.reply();
  }
  deepEqual([progress.view.done.length, progress.drafts.values({ name: "roll" })], [2, {}]);
});

race("a tap made while early rolls are being played comes after them", async (tab) => {
  const progress = await tab.open();
  const face = await tapRoll(progress, { dc: "1" });
  await tab.reply();
  await tab.reply();
  await tapRoll(progress);
  await tab.replyToAll();
  deepEqual(tab.done[""], [`roll 1 showing ${face}`, "roll 1"]);
});

race("an early roll with no result yet lets no other follow it", async (tab) => {
  const face = await tapRoll(await tab.open(), { dc: "2" });
  tab = await tab.reloaded();
  const progress = await tab.open();
  await tapRoll(progress, { dc: "1" });
  ok(progress.isBusy);
  await tab.replyToAll();
  deepEqual(tab.done[""], [`roll 2 showing ${face}`]);
});

race("an early roll is played once, though the page that was left still runs", async (tab) => {
  const face = await tapRoll(await tab.open(), { dc: "1" });
  const progress = await tab.open();
  const next = await tapRoll(progress);
  await tab.replyToAll();
  deepEqual(tab.done[""], [`roll 1 showing ${face}`, `roll 1 showing ${next}`]);
  deepEqual([progress.view.done, progress.phase.name], [tab.done[""], "idle"]);
});

race("an early roll is never that of a character who is chosen afterwards", async (tab) => {
  const progress = await tab.open();
  const face = await tapRoll(progress, { dc: "1" });
  await tab.choose("Ana");
  progress.open();
  await tab.replyToAll();
  deepEqual([tab.done, result(progress)], [{ "": [`roll 1 showing ${face}`] }, undefined]);
});

race("an early roll is played under the table's rules as they then were", async (tab) => {
  const progress = await tab.open();
  await tapRoll(progress, { dc: "1" });
  await tab.scripts.changeTableRules(
    "game",
    (rules) => ({ ...rules, numbers: { sides: "8" } }),
    "",
  );
  await tab.replyToAll();
  deepEqual(tab.requests.find(({ shown }) => shown).context.table.numbers, {});
});

race("an early roll that Python refuses is told of, and not thrown again", async (tab) => {
  await tapRoll(await tab.open(), { dc: "1" });
  tab = await tab.reloaded();
  const progress = await tab.open();
  await tab.reply(refusal("No such die."));
  await tab.replyToAll();
  match(progress.phase.fault.message, /does not count. No such die./);
  deepEqual([tab.done, progress.view.early, progress.phase.move], [{}, undefined, undefined]);
});

race("a tap is thrown early when the file comes, but not once Python has it", async (tab) => {
  let [file, arrive] = Tab.slowFile();
  const first = await tab.open(file);
  equal(await tapRoll(first, { dc: "1" }), undefined);
  arrive();
  await settle();
  ok(first.view.early);

  [file, arrive] = Tab.slowFile();
  const other = await Tab.on();
  const second = await other.open(file);
  await tapRoll(second, { dc: "1" });
  await other.reply();
  arrive();
  await other.replyToAll();
  deepEqual(other.done[""], ["roll 1"]);
});

race("real dice are never thrown early", async (tab) => {
  tab.hasRealDice = true;
  equal(await tapRoll(await tab.open(), { dc: "1" }), undefined);
});

const posted = ({ scripts }) => scripts.outboxOf(scripts.connectionOf("game")).posts;

race("an early roll is posted by the next tab, if its own was closed", async (tab) => {
  await connect(tab.scripts, "game");
  const face = await tapRoll(await tab.open(), { dc: "1" });
  const [{ id }] = tab.scripts.unplayedRolls();
  tab.scripts.close();
  const next = await Tab.on(tab.phone);
  next.scripts.playEarlyRolls();
  await next.replyToAll();
  const lines = posted(next).map((post) => [post.id, post.versions.map(({ line }) => line)]);
  deepEqual(lines, [[id, [`roll 1 showing ${face}`]]]);
});

race("an early roll is posted once, though its tab was duplicated", async (tab) => {
  await connect(tab.scripts, "game");
  await tapRoll(await tab.open(), { dc: "1" });
  const twin = await Tab.on(tab.phone, tab);
  await twin.open();
  [tab.scripts.isDeaf, twin.scripts.isDeaf] = [true, true];
  await tab.reply();
  await twin.reply();
  await Promise.all([tab.replyToAll(), twin.replyToAll()]);
  const later = await Tab.on(tab.phone);
  deepEqual(
    [posted(later).map(({ versions }) => versions.length), later.done[""].length],
    [[1], 1],
  );
});

for (const isAtFault of [true, false])
  race(
    `a roll that cannot be drawn is dropped only if it is at fault: ${isAtFault}`,
    async (tab) => {
      const progress = await tab.open();
      await tab.replyToAll();
      await tapRoll(progress, { dc: "9" });
      await tab.replyToAll();
      await tab.open();
      await tab.reply(refusal("It cannot be drawn."));
      await tab.reply(isAtFault ? undefined : refusal("Nor can anything else."));
      deepEqual(tab.done, isAtFault ? {} : { "": ["roll 9"] });
    },
  );
