# The companies to watch. Replace these five with your own, by hand or with
# `deno task compete add acme.example`, which finds a company's sources for you.
# A source is an address: a page, a feed or a job board. Every setting is in docs/configuration.md.
competitors:
  - name: Vercel
    sources:
      - https://vercel.com/pricing
      - https://vercel.com/atom
      - https://job-boards.greenhouse.io/vercel

  - name: Netlify
    sources:
      - https://www.netlify.com/pricing/
      - https://www.netlify.com/changelog/feed.xml
      - https://job-boards.greenhouse.io/netlify

  - name: Render
    sources:
      - https://render.com/pricing
      - https://render.com/changelog/feed.xml
      - https://jobs.ashbyhq.com/render

  - name: Railway
    sources:
      - https://railway.com/pricing
      - https://blog.railway.com/rss.xml
      - https://jobs.ashbyhq.com/railway

  - name: Cloudflare
    sources:
      - https://developers.cloudflare.com/workers/platform/pricing/
      - https://blog.cloudflare.com/rss/
      - https://boards.greenhouse.io/cloudflare

# alerts:
#   min_score: 7 # stories that score this or more, out of 10, go to Slack, email and the rest

# site:
#   title: Competitor watch
#   public: true # publish from a private repository too: GitHub Pages shows the site to everyone
