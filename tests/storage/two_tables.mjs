// Two tables on one phone, with two tabs, failing writes and Undo, against books that are kept here.
import { deepEqual, equal, match, ok, rejects } from "node:assert/strict";
import { test } from "node:test";
import { addCharacter, connect, Phone, settle, toolOf } from "./phone.mjs";

const NAMES = ["Ana", "Bo", "Cy", "Di"];
let made = 0;

/** Every gain is of the table's `rate`, so a step under the wrong table's rules shows. */
function python(method, { state, context, action }) {
  if (method !== "play.act") return null;
  const [rate, id] = [Number(context.table.numbers.rate ?? 1), `step${made++}`];
  const events = [{ id, kind: "change", text: id }];
  const paid = (each) => ({
    ...each,
    character: { ...each.character, gold: each.character.gold + rate },
  });
  const all = Object.entries(context.others).map(([key, other]) => [
    key,
    { state: paid(other.state), events },
  ]);
  const step = { state, events, view: { blocks: [] } };
  const card = { id, kind: "dice", line: id, path: "game/card/#X", awaits: ["anyone"] };
  const withCard = (each) => ({ state: { ...each, sent: [...each.sent, card] }, cards: [card] });
  return {
    gain: () => ({ ...step, state: paid(state) }),
    feast: () => ({ ...step, ...withCard(paid(state)), others: Object.fromEntries(all) }),
    award: () => ({ ...step, ...withCard(state), others: Object.fromEntries(all) }),
    rule: () => ({ ...step, table: { ...context.table, numbers: { rate: action.rate } } }),
  }[action.type]();
}

/** The books know nothing of documents: each account has a value, and a stack of steps. */
class Books {
  constructor(tables) {
    this.values = {};
    this.undo = {};
    for (const table of tables)
      Object.assign(this.values, { [`rate ${table}`]: 1, [`cards ${table}`]: 0 });
    NAMES.forEach((name, at) => (this.values[name] = { gold: 0, table: tables[at % 2] }));
    this.posts = Object.fromEntries(tables.map((table) => [table, []]));
  }

  copy() {
    return Object.assign(new Books([]), structuredClone({ ...this }));
  }

  party(table) {
    return NAMES.filter((name) => this.values[name].table === table);
  }

  step(changes, postedAt) {
    const before = Object.fromEntries(Object.keys(changes).map((key) => [key, this.values[key]]));
    const post = postedAt && { stands: true };
    if (post) this.posts[postedAt].push(post);
    const step = { before, post };
    for (const key in changes)
      this.undo[key] = [...(this.undo[key] ?? []), step].slice(NAMES.includes(key) ? -50 : -20);
    Object.assign(this.values, changes);
  }

  paid(names) {
    const richer = ({ gold, table }) => ({ gold: gold + this.values[`rate ${table}`], table });
    return Object.fromEntries(names.map((name) => [name, richer(this.values[name])]));
  }

  /** Says whether the account's last step is also the last of every account that it changed. */
  takeBack(key) {
    const step = this.undo[key].at(-1);
    if (Object.keys(step.before).some((each) => this.undo[each].at(-1) !== step)) return false;
    for (const each in step.before) this.undo[each].pop();
    Object.assign(this.values, step.before);
    if (step.post) step.post.stands = false;
    return true;
  }
}

/** Reads what a tab holds, in the shape of the books. */
function accounts(tab, tables) {
  const [values, posts] = [{}, {}];
  for (const { id, state, table } of tab.store.all())
    values[id] = { gold: state.character.gold, table };
  for (const table of tables) {
    values[`rate ${table}`] = Number(tab.rulesOf(table).numbers.rate ?? 1);
    values[`cards ${table}`] = tab
      .boardOf(table)
      .state.sent.filter((card) => card.awaits.length).length;
    posts[table] = tab
      .outboxOf(tab.connectionOf(table))
      .posts.map(({ versions }) => ({ stands: !versions[0].undone }));
  }
  return { values, posts };
}

async function act(tab, plays, action) {
  const { request, keep } = await toolOf(tab, plays).take();
  await keep(python("play.act", structuredClone({ ...request, action })));
}

async function twoTables() {
  const phone = new Phone();
  const tab = await phone.openTab(python);
  const tables = ["game", await tab.startTable("game", "Friday")];
  for (const [at, name] of NAMES.entries())
    await addCharacter(tab, name, tables[at % 2], { gold: 0 });
  for (const table of tables) await connect(tab, table, NAMES);
  return { phone, tab, tables };
}

async function opened(phone, from) {
  const tab = await phone.openTab(python, from);
  await tab.store.ready();
  return tab;
}

/** Takes one random step in a tab, and enters it in the books. Resolves to what it was. */
async function playOne(tab, books, tables, pick) {
  const name = pick(NAMES);
  const { table } = books.values[name];
  const [cards, rate] = [`cards ${table}`, `rate ${table}`];
  tab.setCurrentId("game", name);
  const type = pick(["gain", "gain", "feast", "award", "rule", "move", "undo", "undo", "undo"]);
  if (type === "gain") {
    await act(tab, "character", { type });
    books.step(books.paid([name]));
  } else if (type === "feast" || type === "award") {
    await act(tab, type === "feast" ? "character" : "party", { type });
    books.step({ ...books.paid(books.party(table)), [cards]: books.values[cards] + 1 }, table);
  } else if (type === "rule") {
    const next = (books.values[rate] % 7) + (table === "game" ? 1 : 100);
    await act(tab, "table", { type, rate: String(next) });
    books.step({ [rate]: next });
  } else if (type === "move") {
    const other = tables.find((each) => each !== table);
    await tab.moveCharacter(name, other);
    books.step({ [name]: { ...books.values[name], table: other } });
  } else {
    const [plays, key] = pick([
      ["character", name],
      ["party", cards],
      ["table", rate],
    ]);
    const reversal = toolOf(tab, plays).next("undo");
    equal(Boolean(reversal), Boolean(books.undo[key]?.length));
    if (!reversal) return "nothing to undo";
    if (!books.takeBack(key)) return rejects(reversal.run(), /also changed/).then(() => "blocked");
    await reversal.run();
    if (pick([true, false, false]))
      for (const way of ["redo", "undo"]) await toolOf(tab, plays).next(way)?.run();
  }
  return type;
}

for (const seed of [1, 2, 3])
  test(`nothing crosses between the tables, and nothing is half stored: seed ${seed}`, async () => {
    let random = seed;
    const pick = (all) => all[(random = (random * 48271) % 2147483647) % all.length];
    const { phone, tab, tables } = await twoTables();
    const [tabs, seen] = [[tab, await opened(phone)], new Set()];
    let books = new Books(tables);
    const agrees = (each) =>
      deepEqual(accounts(each, tables), { values: books.values, posts: books.posts });

    for (let round = 0; round < 120; round++) {
      const at = pick([0, 1]);
      const [before, trouble] = [books.copy(), pick(["", "", "", "", "recovers", "closes"])];
      // The disk fills up part of the way through the step's writes.
      if (trouble) phone.disk.room = pick([0, 1]);
      seen.add(await playOne(tabs[at], books, tables, pick));
      agrees(tabs[at]);
      const hasFailed = Boolean(tabs[at].store.warning);
      phone.disk.room = Infinity;
      if (hasFailed) {
        seen.add(trouble);
        match(tabs[at].toasts.at(-1), /^Not saved/);
        const fresh = await opened(phone);
        fresh.close();
        deepEqual(accounts(fresh, tables), { values: before.values, posts: before.posts });
      }
      if (hasFailed && trouble === "closes") {
        tabs[at].close();
        [tabs[at], books] = [await opened(phone, tabs[at]), before];
      }
      for (const each of [tabs[at], tabs[1 - at]]) await each.store.refresh();
      tabs.forEach(agrees);
    }
    ok(
      ["undo", "blocked", "move", "recovers", "closes"].every((kind) => seen.has(kind)),
      [...seen].join(),
    );
  });

test("a tab that missed a new house rule does not play without it", async () => {
  const { phone, tab } = await twoTables();
  const deaf = Object.assign(await opened(phone), { isDeaf: true });
  deaf.setCurrentId("game", "Ana");
  await act(tab, "table", { type: "rule", rate: "5" });
  await rejects(act(deaf, "character", { type: "gain" }), /changed in another tab/);
  await act(deaf, "character", { type: "gain" });
  equal(deaf.store.get("Ana").state.character.gold, 5);
});

test("Undo names every document of a step, from any of them", async () => {
  const { tab } = await twoTables();
  tab.setCurrentId("game", "Ana");
  const { request, keep } = await toolOf(tab, "character").take();
  const step = python("play.act", { ...request, action: { type: "feast" } });
  step.events = [{ kind: "change", text: "The test failed." }];
  step.others.Cy.events = [{ kind: "change", text: "Pool 6 → 4." }];
  await keep(step);
  equal(tab.reversalOf("Cy", "undo").words, "Pool 6 → 4. Ana: The test failed.");
  equal(tab.reversalOf("Ana", "undo").words, "The test failed. Cy: Pool 6 → 4.");
});

test("with web storage full, the next page still has the table's rules", async () => {
  const { phone, tab } = await twoTables();
  phone.localStorage.isFull = true;
  await act(tab, "table", { type: "rule", rate: "5" });
  deepEqual((await phone.openTab(python)).tableRules("game").numbers, { rate: "5" });
});

test("a card stays sent, however many follow it", async () => {
  const { phone, tab } = await twoTables();
  await tab.markDelivered("first");
  await tab.store.apply(() => tab.delivering(Array.from({ length: 2000 }, (_, at) => `card${at}`)));
  ok((await opened(phone)).isDelivered({ id: "first" }));
});

test("a webhook is in one document, and in no history or web storage", async () => {
  const { phone, tab } = await twoTables();
  await act(tab, "party", { type: "award" });
  await settle();
  const holders = [...tab.store.documents].filter(([, each]) =>
    JSON.stringify(each).includes("secret"),
  );
  deepEqual(
    holders.map(([, { record }]) => record.kind),
    ["webhook", "webhook"],
  );
  ok(
    !JSON.stringify([...phone.localStorage.items, ...tab.sessionStorage.items]).includes("secret"),
  );
});
