-- Grain: one row per extract batch that stands: a competitor's last replay, and those after it.
-- Unique: competitor, batch
select competitor, batch
from landed_checkpoints
qualify batch >= coalesce(max(batch) filter (where replay) over (partition by competitor), '')
