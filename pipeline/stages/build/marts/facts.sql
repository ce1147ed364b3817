-- Grain: one row per fact of a company, for as long as any of its pages showed it.
-- What private sources show has rows of its own, so that the others can be published.
-- Not null: competitor, kind, name, url, quote, first_seen, last_seen, current
-- Accepted: kind in FACT_KINDS
-- Refers: competitor -> competitors.id
-- Holds: first_seen <= last_seen
with readings as (
  -- By their runs, so that a fact which passes from one page to another is never absent.
  select
    readings.competitor, readings.page_id, seen_at, facts,
    coalesce(started_at, seen_at) as since,
    lead(since) over (partition by readings.competitor, readings.page_id order by seen_at) as next_at
  from (from landed_facts semi join stg_batches using (competitor, batch)) as readings
  left join stg_fetches as fetches
    on (fetches.competitor, fetches.source_id, fetches.id)
      = (readings.competitor, readings.source_id, fetch_id)
  left join stg_runs on stg_runs.id = run_id
),

shown as (
  select
    readings.competitor, places.source_id, places.url, page_kind, seen_at, since,
    hidden.source_id is not null as private,
    next_at is null and last_watched and not removed as holds,
    next_at is null and not removed
      and (readings.competitor, places.url) not in (select competitor, url from stg_places where last_watched)
      as unwatched,
    if(holds, 'infinity', coalesce(next_at, last_ok_at, seen_at)) as until,
    greatest(seen_at, reads.fetched_at) as last_seen,
    unnest(from_json(facts, '[{
      "id": "varchar", "kind": "varchar", "name": "varchar", "detail": "varchar", "quote": "varchar"
    }]'), recursive := true)
  from readings
  join stg_places as places using (competitor, page_id)
  left join config_private_sources as hidden using (competitor, source_id)
  asof left join (from stg_fetches where status = 'ok') as reads
    on reads.competitor = readings.competitor and reads.page_id = readings.page_id
    and reads.fetched_at < coalesce(next_at, '9999-01-01')
),

spells as (
  select *, count_if(begins) over (fact order by since range unbounded preceding) as spell
  from (
    select *, since > max(until) over (fact order by since, until desc rows between unbounded preceding and 1 preceding) as begins
    from shown
    window fact as (partition by competitor, private, id)
  )
  window fact as (partition by competitor, private, id)
)

-- The latest word on it, and of those the home page's, stands for all.
select competitor, best.*, first_seen, last_seen, current, unwatched
from (
  select
    competitor,
    first(
      { kind: kind, name: name, detail: detail, source_id: source_id, url: url, quote: quote }
      order by until desc, detail is null, page_kind <> 'home', url, source_id
    ) as best,
    min(seen_at) as first_seen,
    max(last_seen) as last_seen,
    bool_or(holds) as current,
    first(unwatched order by until desc, unwatched)
      and max(until) = max(max(until)) over (partition by competitor, private, id) as unwatched
  from spells
  group by competitor, private, id, coalesce(spell, 0)
)
order by first_seen, competitor, best.kind, best.name, best.source_id
