"""Find what the text rests on: stored evidence where it is as written, else the checker's."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from review.grounding import check_sentence, check_value
from review.records import Evidence, Field, Paper, Span, Value
from review.render.escaping import one_line
from review.render.exports.article import Article
from review.render.exports.tree import Node, Support
from review.render.markdown import NOTHING, cell
from review.render.parsing import plain
from review.survey import Survey


@dataclass(frozen=True)
class PaperRow:
    """A table's row about one paper."""

    citation: Node
    label: str
    values: dict[str, tuple[Value, ...]]  # by field name
    added: dict[str, tuple[Value, ...]]  # in columns that are no field, by heading


def attach_support(article: Article, split: Callable[[str], Iterable[str]]) -> None:
    """Give every citation its support. `split` cuts Markdown into sentences."""
    survey = article.survey
    stored = {
        (one_line(claim.text), frozenset(claim.cites)): claim.evidence
        for section in survey.sections.values()
        for claim in section.claims
    }
    for row in paper_rows(article):
        values = [v for found in (*row.values.values(), *row.added.values()) for v in found]
        row.citation.support = Support(_in_order(span for v in values for span in v.evidence))
    cells = [cell for row in article.body.find("row") for cell in row.children[1:]]
    for block in (*article.body.find("paragraph"), *article.ending.find("paragraph"), *cells):
        waiting: dict[str, deque[Node]] = {}
        for citation in block.find("citation"):
            waiting.setdefault(citation.target, deque()).append(citation)
        for sentence in split(block.markdown) if waiting else ():
            text, keys = plain(sentence)
            keys = [key for key in keys if key in survey.papers and key in waiting]
            evidence, doubted = stored.get((text, frozenset(keys))), False
            if evidence is None:
                verdict = check_sentence(text, [survey.papers[key] for key in keys])
                evidence, doubted = verdict.evidence, not verdict.ok
            for key in keys:
                for _ in range(min(sentence.count(f"[^{key}]"), len(waiting[key]))):
                    waiting[key].popleft().support = Support(_spans(evidence, key), doubted)


def paper_rows(article: Article) -> Iterator[PaperRow]:
    survey = article.survey
    fields = {field.label.casefold(): field for field in survey.fields}
    for table in article.body.find("table"):
        headings = [heading.plain() for heading in table.children[0].children[1:]]
        for row in table.children[1:]:
            first, *others = row.children
            citations = list(first.find("citation"))
            if len(citations) != 1 or citations[0].target not in survey.papers:
                continue
            paper = survey.papers[citations[0].target]
            found = PaperRow(citations[0], first.plain(), {}, {})
            for heading, text in zip(headings, map(Node.plain, others), strict=True):
                if field := fields.get(heading.casefold()):
                    found.values[field.name] = _values(text, field, paper, survey)
                else:
                    found.added[heading] = _typed(text, paper)
            yield found


def _values(text: str, field: Field, paper: Paper, survey: Survey) -> tuple[Value, ...]:
    stored = survey.values(paper.key)[field.name]
    if text == one_line(cell(stored)):
        return stored
    known = {one_line(cell([value])): value for value in stored}
    items = [item.strip() for item in text.split(";")] if field.type == "list" else [text]
    return tuple(v for i in items for v in ((known[i],) if i in known else _typed(i, paper)))


def _typed(text: str, paper: Paper) -> tuple[Value, ...]:
    """People may know more than the abstract says, so evidence is given only where it exists."""
    if text in ("", NOTHING):
        return ()
    quoted = text.startswith("“") and text.endswith("”")
    verdict = check_sentence(text, [paper]) if quoted else check_value(text, paper)
    spans = _spans(verdict.evidence, paper.key) if verdict.ok else ()
    return (Value(text=text[1:-1] if quoted else text, evidence=spans, corrected=True),)


def _spans(evidence: Iterable[Evidence], key: str) -> tuple[Span, ...]:
    return _in_order(item.span for item in evidence if item.key == key)


def _in_order(spans: Iterable[Span]) -> tuple[Span, ...]:
    return tuple(sorted(set(spans), key=lambda span: (span.start, span.end)))
