-- Grain: one row per watched web page that has been read, with the last text that it showed.
-- Unique: competitor, page_id
with texts as (
  select distinct on (competitor, page_id) competitor, page_id, text
  from landed_texts
  order by batch desc, seen_at desc
),

removals as (
  select competitor, page_id, min(fetched_at) as removed_at
  from stg_fetches
  join stg_places using (competitor, page_id)
  where event = 'removed' and fetched_at > last_ok_at
  group by all
)

select competitor, page_id, source_id, url, title, text, last_ok_at as last_seen, removed_at
from stg_places
join texts using (competitor, page_id)
left join stg_page_names using (competitor, page_id)
left join removals using (competitor, page_id)
where watched and last_ok_at is not null
