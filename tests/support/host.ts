/** A real HTTP server on loopback, whose routes a test changes as it goes. */

type Answer = string | Response;
export type Route = Answer | ((request: Request) => Answer | Promise<Answer>);

/** `routes` are by path, with or without its query; `*` takes the rest. A string is HTML. */
export function startHost(routes: Record<string, Route> = {}, hostname = "127.0.0.1") {
  /** The path and query of every request. */
  const asked: string[] = [];
  const requests: { path: string; headers: Headers }[] = [];
  const closed = Promise.withResolvers<string>();
  const server = Deno.serve({ hostname, port: 0, onListen() {} }, async (request) => {
    const { pathname, search } = new URL(request.url);
    const path = pathname + search;
    asked.push(path);
    requests.push({ path, headers: new Headers(request.headers) });
    const route = routes[path] ?? routes[pathname] ?? routes["*"] ??
      new Response("Not found", { status: 404 });
    const answer = typeof route === "function" ? await route(request) : route;
    if (answer instanceof Response) return answer;
    return new Response(answer, { headers: { "content-type": "text/html; charset=utf-8" } });
  });
  return {
    routes,
    asked,
    requests,
    url: (path = "/") => `http://${hostname}:${server.addr.port}${path}`,
    /** The requests whose path starts so. */
    askedFor: (prefix: string) => requests.filter(({ path }) => path.startsWith(prefix)),
    /** A route that answers only when the server closes. */
    hang: () => closed.promise,
    async [Symbol.asyncDispose]() {
      closed.resolve("");
      await server.shutdown();
    },
  };
}
