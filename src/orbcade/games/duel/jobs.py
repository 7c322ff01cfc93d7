"""The duel's own jobs. Its bots' search is declared in `chains/jobs.py`."""

from typing import TYPE_CHECKING

from orbcade.core.jobs import JobSpec, LazyModule

if TYPE_CHECKING:
    from orbcade.games.duel import watch
    from orbcade.games.duel.review import section
else:
    watch = LazyModule("orbcade.games.duel.watch")
    section = LazyModule("orbcade.games.duel.review.section")

bout_overview = JobSpec(watch.overview)
bout_frames = JobSpec(watch.frames)
review = JobSpec(section.review)
