"""Files to records to papers: a reader for each family of formats, duplicates, citation keys."""

from review.sources.files import SourceFile, gather
from review.sources.reading import Reading, Record, read

__all__ = ["Reading", "Record", "SourceFile", "gather", "read"]
