-- Grain: one row per web page that is watched, or was when its competitor left the configuration.
-- Not null: competitor, url, kind, status, first_seen, last_changed_at
-- Unique: competitor, source_id, url
-- Accepted: status in STATUSES
-- Refers: competitor -> competitors.id
with news as (
  select competitor, page_id, seen_at, added
  from landed_changes
  semi join stg_batches using (competitor, batch)
  where verdict = 'signal'
),

-- A headline under test comes and goes: only the first, and one that was news, is history.
headlines as (
  select competitor, page_id, list({ headline: headline, since: seen_at } order by seen_at) as headlines
  from (
    select *, lag(headline) over (partition by competitor, page_id order by seen_at) as previous
    from stg_versions as own
    where headline is not null and (
      (competitor, page_id, seen_at) in (
        select competitor, page_id, min(seen_at) from stg_versions where headline is not null group by all
      )
      or exists (
        from news
        where (news.competitor, news.page_id, news.seen_at) = (own.competitor, own.page_id, own.seen_at)
          and contains(news.added, own.headline)
      )
    )
  )
  where headline is distinct from previous
  group by competitor, page_id
),

-- When a source is not read, neither is any of its pages.
places as (
  select
    own.* exclude (status, detail),
    coalesce(unread.status, own.status) as status,
    coalesce(unread.detail, if(own.status = 'ok', null, own.detail)) as detail
  from stg_places as own
  left join (from sources where status not in ('ok', 'partial')) as unread
    on (unread.competitor, unread.id) = (own.competitor, own.source_id)
  where last_watched and role <> 'child' and coalesce(source_type, 'page') in ('page', 'browser', 'site')
),

failed as (
  select competitor, page_id, count(*) as failures, min(started_at) as failing_since
  from places
  join stg_runs on coalesce(started_at > last_ok_at, finished_at >= first_checked_at)
  where status <> 'ok' and watched and not removed
  group by competitor, page_id
)

select
  competitor,
  source_id,
  url,
  if(page_kind = 'other', coalesce(summaries.kind, 'other'), page_kind) as kind,
  title,
  headline,
  coalesce(headlines, []) as headlines,
  coalesce(summary, description) as summary,
  coalesce(keywords, []) as keywords,
  coalesce(entities, []) as entities,
  coalesce(made_by, 'rules') as made_by,
  coalesce(words, 0) as words,
  removed,
  watched,
  status,
  detail,
  coalesce(failures, 0) as failures,
  failing_since,
  coalesce(first_version_at, first_checked_at) as first_seen,
  coalesce(last_news_at, first_seen) as last_changed_at,
  last_ok_at
from places
left join stg_page_names using (competitor, page_id)
left join headlines using (competitor, page_id)
left join failed using (competitor, page_id)
left join stg_page_summaries as summaries using (competitor, page_id)
left join (select competitor, page_id, max(seen_at) as last_news_at from news group by all)
  using (competitor, page_id)
where first_version_at is not null or status <> 'ok' and not removed
-- A page may have moved to where another once was.
qualify row_number() over (partition by competitor, source_id, url order by last_checked_at desc) = 1
order by competitor, url, source_id
