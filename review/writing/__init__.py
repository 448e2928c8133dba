"""Theme -> cited sentences."""

from review.writing.assignments import Writer
from review.writing.model_writer import ModelWriter
from review.writing.quoting import QuotingWriter
from review.writing.sections import Job, write_sections
from review.writing.summaries import write_summaries

__all__ = ["Job", "ModelWriter", "QuotingWriter", "Writer", "write_sections", "write_summaries"]
