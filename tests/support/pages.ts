/** Small made-up pages, feeds and boards. */

export function page(main = "", title = "Acme") {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title}</title></head>
<body><nav><a href="/">Home</a></nav><main><h1>${title}</h1>
<p>Acme ships your code to thirty regions in seconds, and rolls it back when something breaks.</p>
<p>Every branch gets a preview address, and every deploy keeps its logs for a month.</p>
${main}</main><footer>© 2026 Acme</footer></body></html>`;
}

export function pricingPage(plans: Record<string, number>, sign = "$") {
  const cards = Object.entries(plans).map(([name, amount]) =>
    `<div class="card"><h3>${name}</h3><p>${sign}${amount} per user / month</p>
<ul><li>Previews</li><li>${name} support</li></ul><a href="/join">Start now</a></div>`
  );
  return page(`<div class="cards">${cards.join("")}</div>`, "Pricing");
}

export function feed(posts: Record<string, string>) {
  const items = Object.entries(posts).map(([title, date]) =>
    `<item><title>${title}</title><link>/blog/${encodeURIComponent(title)}</link>
<pubDate>${new Date(date).toUTCString()}</pubDate></item>`
  );
  const xml = `<rss version="2.0"><channel><title>Acme</title>${items.join("")}</channel></rss>`;
  return () => new Response(xml, { headers: { "content-type": "application/rss+xml" } });
}

/** A Greenhouse board. */
export function board(titles: string[]) {
  const jobs = titles.map((title) => ({
    id: title,
    title,
    absolute_url: `https://jobs.example/${encodeURIComponent(title)}`,
    departments: [{ name: "Engineering" }],
    location: { name: "Lisbon" },
  }));
  return () => Response.json({ jobs, meta: { total: jobs.length } });
}
