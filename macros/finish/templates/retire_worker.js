// A live-editing server must never show stored pages. This takes the place of any service worker
// that a built site left at the same address, and removes it.
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", async () => {
  await self.registration.unregister();
  for (const client of await self.clients.matchAll({ type: "window" })) client.navigate(client.url);
});
