"""Read a page as sentences, however its lines are wrapped."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from review.text.sentences import split_sentences
from review.workspace.edits.blocks import CODE_SPAN, anchor_of, blocks, gist, unquoted

SentenceKind = Literal["prose", "heading", "row", "reference", "other"]

_UNSPLIT = re.compile(rf"{CODE_SPAN.pattern}|“(?:[^“”]+|“[^“”]*”)*+”|<!--.*?-->", re.DOTALL)
_INNER_STOP = re.compile(r"[.!?。！？](?!”$)")
_CITATIONS = r"(?:\s*\[\^[^\]\s]+\])++"
# Ends that Markdown makes plain: "stop.[^key] ", "stop.”[^key] Capital" and "**Label.** ".
_MARKED_END = re.compile(
    rf"""[.!?。！？](?<!\bal\.)(?<!\be\.g\.)(?<!\bi\.e\.)
    (?: {_CITATIONS}\s+
      | ["'”’)*_]+{_CITATIONS}\s++(?![a-z])
      | (?:\*\*|__)\s+
      | [*_]\s++(?![a-z]))""",
    re.VERBOSE,
)
_POSSIBLE_END = re.compile(r"""[.!?]["'”’)\]]*\s+\S|[。！？].""")


@dataclass(frozen=True, slots=True)
class Sentence:
    line: int  # where it starts; the first line is 1
    kind: SentenceKind
    section: str  # the last anchor above it, or "" before the first
    raw: str  # its Markdown on one line, without bullets or quote marks
    gist: str  # equal for the same unit under any reformatting


def sentences(text: str) -> list[Sentence]:
    """Everything on a page, in order. Table headers, anchors, code and HTML are "other"."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    found = []
    section, line, counted = "", 1, 0
    for block in blocks(text):
        section = anchor_of(text, block) or section
        raw = text[block.start : block.end]
        kind: SentenceKind = "other"
        if block.kind in ("prose", "heading", "row", "reference"):
            kind = block.kind
        starts = [0]
        if kind == "prose":
            raw = unquoted(raw)
            starts = sentence_starts(raw)
        for start, end in pairwise([*starts, len(raw)]):
            line += text.count("\n", counted, block.start + start)
            counted = block.start + start
            piece = " ".join(part.strip() for part in raw[start:end].strip().split("\n"))
            found.append(Sentence(line, kind, section, piece, gist(block.kind, raw[start:end])))
    return found


def sentence_starts(paragraph: str) -> list[int]:
    """Where each sentence starts. Line breaks count for no more than spaces."""
    masked = _UNSPLIT.sub(lambda kept: _INNER_STOP.sub("x", kept[0]), paragraph.rstrip())
    masked = masked.replace("\n", " ")
    ends = [end.end() for end in _MARKED_END.finditer(masked)]
    starts = []
    for start, end in pairwise([0, *ends, len(masked)]):
        starts.append(start)
        if _POSSIBLE_END.search(masked, start, end):
            for span in split_sentences(masked[start:end])[1:]:
                if not masked.startswith("[^", start + span.start):
                    starts.append(start + span.start)
    return starts
