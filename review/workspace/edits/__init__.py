"""Keep people's edits when a survey is generated again. Strings in, strings out.

Three versions of the pages meet here: `base` as last generated, `theirs` as people left them,
and `new` as generated now. What changed from base to new is applied onto theirs, so whatever is
not understood simply stays. `merging.py` shows the order of the steps.
"""

from review.workspace.edits.blocks import has_conflict_markers
from review.workspace.edits.merging import Conflict, Merged, merge
from review.workspace.edits.prose import Sentence, sentences

__all__ = ["Conflict", "Merged", "Sentence", "has_conflict_markers", "merge", "sentences"]
