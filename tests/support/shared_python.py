"""One running Python that many tests' pages share, since each start costs a second.

It is the site's own worker, with real Pyodide, in a page of Chromium that stays open. A test's page
gets a small worker in its place, which passes each call on through a socket on loopback. The real
worker keeps no state, so it cannot tell. `pytest --own-python` turns all this off.
"""

import threading
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

# A call's id starts with the name of its sender, so that its reply finds the way back.
_FORWARDING_WORKER = """
const name = crypto.randomUUID(), socket = new WebSocket("%s/" + name);
const opened = new Promise((done) => (socket.onopen = done));
onmessage = async ({ data: { config, id, cancel, file, ...call } }) => {
  await opened;
  if (config) return postMessage({ ready: true });
  const bytes = file && new Uint8Array(file).reduce((all, b) => all + String.fromCharCode(b), "");
  const named = cancel ? { cancel: `${name} ${cancel}` } : { id: `${name} ${id}` };
  socket.send(JSON.stringify({ ...call, ...named, bytes }));
};
socket.onmessage = ({ data }) => {
  const reply = JSON.parse(data);
  postMessage({ ...reply, id: Number(reply.id.split(" ")[1]) });
};
"""

_RUN_PYTHON = """([root, address]) => new Promise((ready, failed) => {
  const config = JSON.parse(document.querySelector("meta[name=moonrise]").content);
  const worker = new Worker(root + config.worker, { type: "module" });
  const socket = new WebSocket(address);
  socket.onopen = () => worker.postMessage({ config, game: "", touchPoints: 0 });
  socket.onmessage = ({ data }) => {
    const { bytes, ...call } = JSON.parse(data);
    if (bytes !== undefined) call.file = Uint8Array.from(bytes, (b) => b.charCodeAt(0)).buffer;
    worker.postMessage(call);
  };
  worker.onmessage = ({ data }) =>
    data.id ? socket.send(`${data.id.split(" ")[0]} ${JSON.stringify(data)}`)
    : data.ready ? ready() : failed(data.failed);
})"""


class SharedPython:
    """`page` is on the built `site`, whose address is `root`."""

    def __init__(self, site, page, root):
        self.site = site
        self._senders = {}
        self._server = serve(self._pass_on, "127.0.0.1", 0, max_size=None, compression=None)
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        address = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}"
        self.forwarding_worker = (_FORWARDING_WORKER % address).encode()
        page.evaluate(_RUN_PYTHON, [root, f"{address}/python"])

    def _pass_on(self, socket):
        name = socket.request.path.removeprefix("/")
        self._senders[name] = socket
        with suppress(ConnectionClosed):
            for message in socket:
                to, text = message.split(" ", 1) if name == "python" else ("python", message)
                # A page may have gone before its reply came.
                with suppress(ConnectionClosed, KeyError):
                    self._senders[to].send(text)
        del self._senders[name]

    def stop(self):
        self._server.shutdown()
