-- Grain: one row per source and live batch: how reading it went, a site's other pages included.
-- Stored: the sources and runs marts both read it.
-- Not null: run_id, status
-- Accepted: status in STATUSES
with page_reads as (
  select
    competitor, source_id, batch, page_id, url, status, detail, fetched_at,
    count(*) filter (where status = 'ok')
      over (partition by competitor, page_id order by fetched_at) as good_reads
  from stg_fetches
  semi join (from stg_fetches where role = 'page' and status <> 'ok') using (competitor, page_id)
  where origin = 'live' and event is distinct from 'removed'
),

priced as (select competitor from stg_places where page_kind = 'pricing' and last_ok_at is not null),

unread as (
  select
    page_reads.*,
    page_kind,
    row_number() over (partition by competitor, page_id, good_reads order by fetched_at) as runs,
    -- A page that has never answered is missed only where it would be the one price list.
    if(
      good_reads = 0,
      page_kind = 'pricing' and competitor not in (from priced),
      page_kind = 'pricing' or runs >= 3 and page_kind not in ('other', 'docs')
    ) as missed
  from page_reads
  join stg_places using (competitor, page_id)
  where page_reads.status <> 'ok'
),

gaps as (
  select
    competitor, source_id, batch,
    count(*) as unread,
    -- One that has never answered, and is not blocked, is a dead link.
    count_if(good_reads > 0 or status = 'blocked') as lost,
    bool_or(missed) as missed,
    list(
      coalesce(nullif(regexp_extract(url, '^https?://[^/]+(/.+)', 1), ''), url)
        || ' (' || coalesce(detail, status) || ')'
      order by page_kind <> 'pricing', not missed, page_kind = 'other', length(url), url
    )[:3] as named
  from unread
  group by all
),

sizes as (
  select competitor, source_id, batch, count(*) as pages
  from stg_fetches
  where role <> 'child' and event is distinct from 'removed'
  group by all
),

reads as (
  select
    *,
    -- One dead link among many pages is no cause for alarm; a quarter of the site is.
    status = 'ok'
      and coalesce(missed or unread = pages - 1 or lost > 1 and lost * 4 >= pages, false)
      as in_part
  from stg_fetches
  join sizes using (competitor, source_id, batch)
  left join gaps using (competitor, source_id, batch)
  where role = 'source' and origin = 'live'
)

select
  competitor,
  source_id,
  source_type,
  run_id,
  fetched_at,
  if(in_part or status = 'ok' and detail is not null, 'partial', status) as status,
  if(
    in_part,
    format('{} of {} pages could not be read: {}', unread, pages, array_to_string(named, ', '))
      || if(unread > len(named), format(', and {} more', unread - len(named)), ''),
    detail
  ) as detail
from reads
