// What release 0.3.0 kept in web storage, taken in by a later one.
import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { Phone } from "./phone.mjs";

const card = (id) => ({ id, kind: "check", line: id, path: "game/card/#X", awaits: [] });
const OLD = {
  "switches:game": { agony_as: "points", price: "3" },
  "table-numbers:game": { refund: "0" },
  "board:game": { last_inputs: { dc: "7" }, sent: [card("a")] },
  "channel:game": {
    game: "game",
    phone: "p",
    characters: [],
    webhook: { id: "1", token: "secret" },
  },
  "cards-delivered": ["a"],
  pins: ["agony"],
};

const write = (phone, values) =>
  Object.entries(values).forEach(([key, value]) =>
    phone.localStorage.setItem(`moonrise:/:${key}`, JSON.stringify(value)),
  );
const hasSecret = (phone) => JSON.stringify([...phone.localStorage.items]).includes("secret");

async function opened(phone) {
  const tab = await phone.openTab(() => null);
  await tab.store.ready();
  tab.close();
  return tab;
}

const held = (tab) => [
  tab.tableRules("game"),
  tab.boardOf("game").state.sent.map(({ id }) => [id, tab.isDelivered({ id })]),
  tab.summary().pins,
  tab.connectionOf("game")?.webhook.token,
];
const WHOLE = [
  { values: OLD["switches:game"], rows: [], numbers: { refund: "0" } },
  [["a", true]],
  ["agony"],
  "secret",
];

for (const room of [0, 1, 3, 5])
  test(`an upgrade that is cut off after ${room} writes loses nothing`, async () => {
    const phone = new Phone();
    write(phone, OLD);
    phone.disk.room = room;
    deepEqual(held(await opened(phone)), WHOLE);
    ok(hasSecret(phone));
    phone.disk.room = Infinity;
    deepEqual(held(await opened(phone)), WHOLE);
    ok(!hasSecret(phone));
    deepEqual(held(await opened(phone)), WHOLE);
  });

test("a page of rules has them before anything else loads the store", async () => {
  const phone = new Phone();
  write(phone, { "table-numbers:game": { refund: "0" } });
  deepEqual((await phone.openTab(() => null)).tableRules("game").numbers, { refund: "0" });
});

test("what a tab on that release changes later is added to what was changed here", async () => {
  const phone = new Phone();
  write(phone, OLD);
  const tab = await opened(phone);
  await tab.changeTableRules(
    "game",
    (rules) => ({ ...rules, values: { ...rules.values, price: "9" } }),
    "",
  );
  await tab.changePins(() => ["botch"]);
  equal(JSON.parse(phone.localStorage.getItem("moonrise:/:table-numbers:game")).refund, "0");
  write(phone, {
    "switches:game": { price: "3", stacking: "on" },
    "board:game": { sent: [card("a"), card("b")] },
    pins: ["agony", "stake"],
  });
  deepEqual(held(await opened(phone)), [
    { values: { price: "9", stacking: "on" }, rows: [], numbers: { refund: "0" } },
    [
      ["a", true],
      ["b", false],
    ],
    ["botch", "stake"],
    "secret",
  ]);
});
