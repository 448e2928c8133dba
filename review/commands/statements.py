"""Check one sentence or table row of a page against the abstracts that it cites."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from review.grounding import Corpus, Problem, Verdict, check_quotation, check_sentence, check_value
from review.grounding.verdict import error, warning
from review.records import Paper
from review.render.markdown import NOTHING
from review.render.parsing import cells, plain
from review.survey import Survey
from review.workspace.edits import Sentence, sentences
from review.workspace.parsing import closest

_SOUNDS_FACTUAL = re.compile(
    r"\d|\b(?:show|find|found|report|prove|outperform|achiev|improv|reduc|increas|decreas|beat"
    r"|surpass|fail|demonstrat|caus|better|worse|best|state.of.the.art|no ?(?:body|one|stud))",
    re.IGNORECASE,
)


class Checker:
    def __init__(self, survey: Survey, generated: Mapping[str, str]) -> None:
        self._survey, self._pages = survey, set(generated.values())
        self._lines = {line.lstrip("- ") for page in self._pages for line in page.split("\n")}
        self._included = survey.outline.theme_of
        self._corpus = Corpus(survey.library.papers)
        self._choices = {NOTHING, "", "yes", "no", *(c for f in survey.fields for c in f.choices)}

    def is_generated(self, page: str) -> bool:
        return page in self._pages

    def examine(self, sentence: Sentence) -> list[Verdict]:
        """A verdict for each thing that it states: a table row has several, a heading none."""
        if sentence.kind not in ("prose", "row"):
            return []
        text, keys = plain(sentence.raw) if "[^" in sentence.raw else ("", [])
        if not keys:
            return self._uncited(sentence)
        strangers = tuple(self._stranger(key) for key in keys if key not in self._included)
        verdicts = [Verdict(problems=strangers)] if strangers else []
        papers = [self._survey.papers[key] for key in keys if key in self._survey.papers]
        if len(papers) < len(keys):
            return verdicts
        if sentence.kind == "row" and len(papers) == 1:
            return [*verdicts, *self._cells(sentence, papers[0])]
        if len(papers) == 1 and (quoted := check_quotation(text, papers[0])):
            return [*verdicts, quoted]
        # Whether another abstract fits better is asked only of sentences that people typed.
        corpus = None if self._as_generated(sentence) else self._corpus
        return [*verdicts, check_sentence(text, papers, library=corpus)]

    @cached_property
    def _gists(self) -> set[str]:
        return {sentence.gist for page in self._pages for sentence in sentences(page)}

    def _as_generated(self, sentence: Sentence) -> bool:
        return sentence.raw in self._lines or sentence.gist in self._gists

    def _uncited(self, sentence: Sentence) -> list[Verdict]:
        """Generated lines without a citation are counts and labels, which code made or checked."""
        if self._as_generated(sentence):
            return []
        text, _ = plain(sentence.raw)
        if len(text.split()) < 4 or not _SOUNDS_FACTUAL.search(text):
            return []
        message = "This reads as a factual claim, but cites no paper. Add [^KEY]."
        return [Verdict(problems=(warning("uncited-claim", message),))]

    def _stranger(self, key: str) -> Problem:
        if key in self._survey.papers:
            return warning("excluded-paper", f'"{key}" is excluded in themes.toml.')
        hint = closest(key, [*self._survey.papers]) or " Add its abstract as a source."
        return error("unknown-paper", f'No paper has the key "{key}".{hint}')

    def _cells(self, row: Sentence, paper: Paper) -> Iterator[Verdict]:
        values = [value for found in self._survey.values(paper.key).values() for value in found]
        # A correction is a person's word, and a value extracted verbatim has been checked before.
        safe = self._choices | {v.text for v in values if v.corrected or v.text in paper.abstract}
        for column, (text, keys) in enumerate(map(plain, cells(row.raw))):
            if keys and not column:
                continue  # the paper's label
            is_one = text.startswith("“") and text.endswith("”") or text in (v.text for v in values)
            for item in [text] if is_one and "”; “" not in text else text.split("; "):
                if item.startswith("“") and item.endswith("”"):
                    if item[1:-1] not in safe:
                        yield check_sentence(item, [paper])
                elif item not in safe:
                    yield check_value(item, paper)
