-- Grain: one row per story.
-- Not null: id, competitor, signal_id, score, title
-- Unique: id
-- Refers: signal_id -> signals.id
select
  story_id as id,
  competitor,
  first(id order by quiet, baseline, score desc, detected_at, id) as signal_id,
  list(id order by detected_at, id) as signal_ids,
  first(type order by quiet, baseline, score desc, detected_at, id) as type,
  first(score order by quiet, baseline, score desc, detected_at, id) as score,
  first(title order by quiet, baseline, score desc, detected_at, id) as title,
  bool_and(baseline) as baseline,
  bool_and(quiet) as quiet,
  min(occurred_at) as occurred_at,
  min(detected_at) as detected_at
from signals
group by story_id, competitor
order by min(detected_at), competitor, story_id
