import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** The site must work from any folder of a host, so the tests never serve it from the top. */
const SUB_PATH = "/some/folder/";

/** A plain static host for `folder`, on a free port. While `isDown` is set, it cuts every connection. */
export async function serve(folder, options) {
  const files = sirv(folder, { dev: true, ...options });
  const server = createServer((request, response) => {
    if (host.isDown) return request.socket.destroy();
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    return files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    isDown: false,
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
