-- Grain: one row per page that has a version, with how it last described itself, variants aside.
-- Stored: the pages mart and the texts read it.
with held_back as (
  select competitor, page_id, seen_at, list(added) as variants
  from landed_changes
  semi join stg_batches using (competitor, batch)
  where verdict <> 'signal'
  group by all
)

select
  competitor,
  page_id,
  -- Only a home page's title is judged as its text is.
  arg_max_null(title, seen_at)
    filter (where kind <> 'home' or list_contains(variants, title) is not true) as title,
  arg_max_null(headline, seen_at)
    filter (where list_contains(variants, headline) is not true) as headline,
  arg_max_null(description, seen_at) as description,
  arg_max(words, seen_at) as words,
  min(seen_at) as first_version_at
from stg_versions
left join held_back using (competitor, page_id, seen_at)
group by competitor, page_id
