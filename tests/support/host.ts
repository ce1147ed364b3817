/** A real HTTP server on loopback, whose routes a test changes as it goes. */

export type Route = string | ((request: Request) => Response | Promise<Response>);

export interface Host extends AsyncDisposable {
  /** By path, with or without its query. A string is served as HTML. */
  routes: Record<string, Route>;
  /** The path and query of every request. */
  asked: string[];
  url(path: string): string;
}

export function startHost(routes: Record<string, Route> = {}): Host {
  const asked: string[] = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const { pathname, search } = new URL(request.url);
    asked.push(pathname + search);
    const route = routes[pathname + search] ?? routes[pathname];
    if (route === undefined) return new Response("Not found", { status: 404 });
    if (typeof route !== "string") return route(request);
    return new Response(route, { headers: { "content-type": "text/html; charset=utf-8" } });
  });
  return {
    routes,
    asked,
    url: (path) => `http://127.0.0.1:${server.addr.port}${path}`,
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
}
