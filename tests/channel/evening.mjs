// A later evening, when every phone's message is old, some clocks are wrong, and all are watching.
import { ask, openPhone, play, random, sleep, until } from "./table.mjs";

const { api, webhook, size, rounds } = ask("start");
const waits = { roll: [], gm: [], player: [] };

await play(async () => {
  const [gm, players] = [await openPhone("GM", api), []];
  const invited = { gm: await gm.join(webhook, { players: [] }) };
  for (let count = 1; count <= size; count++) {
    players.push(await openPhone(`Player ${count}`, api));
    await gm.accept(await players.at(-1).join(webhook, invited));
  }
  await until(() => players.every(({ store }) => store.all().length === size));
  ask("week");

  const arrival = async (player, words, kind) =>
    waits[kind].push(await until(() => player.shows(words)));

  async function answer(player, purpose) {
    await arrival(player, purpose, "gm");
    await sleep(random() * 8000);
    const { roll } = await player.does("roll", { element: "red", dc: "9", purpose }, "2");
    const post = () => player.outbox().posts.find(({ id }) => id === roll.id);
    waits.roll.push(await until(() => post().message));
  }

  for (let round = 0; round < rounds; round++) {
    players[round % size].skew = (round % 2 ? 1 : -1) * 400 * 864e5;
    await gm.does("send-check", { purpose: `check ${round}` });
    await Promise.all(players.map((player) => answer(player, `check ${round}`)));
    // The award competes with the edits that all those rolls have caused.
    await gm.does("send-arete", { reason: `award ${round}` });
    await Promise.all(players.map((player) => arrival(player, `award ${round}`, "gm")));
    await sleep(20_000);
  }

  gm.hides(true);
  await Promise.all(
    players.map(async (player, place) => {
      const ally = players[(place + 1) % size];
      await sleep(random() * 10_000);
      await player.does("boost-ally", { gift: "1", player: ally.name });
      await arrival(ally, `${player.name} boosts`, "player");
    }),
  );
});
ask("end", { waits });
process.exit();
