"""Let a model name the themes and review the outline. Code decides what of it stands."""

import re
from collections.abc import Collection, Sequence
from typing import Any, Literal

from pydantic import BaseModel, create_model

from review.llm.request import Model, Request
from review.records import Paper, Rejection
from review.resources import Templates
from review.text.words import FUNCTION_WORDS
from review.themes.label_faults import description_fault, title_fault
from review.themes.naming import Changes, Doubt, Label, PhraseNamer, Topic, varied
from review.themes.slugs import slugify

_CONTROLS = 4  # a reviewer that guesses gets them all right one time in sixteen


class ThemeName(BaseModel):
    title: str
    description: str


class ModelNamer:
    """Wherever the model's wording is refused, the built-in wording stands."""

    def __init__(self, model: Model, prompts: Templates) -> None:
        self.rejections: list[Rejection] = []
        self._model = model
        self._prompts = prompts

    def name(self, topics: Sequence[Topic], taken: Collection[str]) -> list[Label]:
        labels = PhraseNamer().name(topics, taken)
        at_once = 5 if self._model.small else 16
        numbers = range(len(topics))
        batches = [numbers[start : start + at_once] for start in numbers[::at_once]]
        requests = [self._naming_request(batch, topics, labels) for batch in batches]
        for batch, reply in zip(batches, self._model.ask(requests, "Naming themes"), strict=True):
            for number, (_, name) in zip(batch, reply or (), strict=False):
                others = [*taken, *(labels[other].title for other in numbers if other != number)]
                topic = topics[number]
                peers = [each for each in topics if each.parent == topic.parent]
                labels[number] = self._checked(name, topic, labels[number], others, peers)
        return labels

    def review(self, topics: Sequence[Topic], possible: Changes) -> Changes:
        if not possible.merges and not possible.moves:
            return Changes()
        controls = _controls(topics, possible)
        # In the order of their text, so that nothing gives the controls away.
        doubts = sorted([*possible.moves, *controls], key=lambda doubt: doubt.paper.abstract)
        request = self._review_request(topics, doubts, possible.merges)
        (reply,) = self._model.ask([request], "Reviewing the outline")
        if reply is None:
            return Changes()
        answers = reply.model_dump()
        moves = [d for n, d in enumerate(doubts, 1) if answers[f"paper_{n}"] == str(d.other + 1)]
        merges = [p for n, p in enumerate(possible.merges, 1) if answers[f"pair_{n}"] == "merge"]
        if wrong := [move for move in moves if move in controls]:
            reason = "This paper clearly belongs where it is, so the whole review was ignored."
            self._reject(wrong[0].paper.key, "Move it to another theme.", reason)
            return Changes()
        return Changes(merges, moves)

    def _naming_request(
        self, batch: range, topics: Sequence[Topic], labels: Sequence[Label]
    ) -> Request[BaseModel]:
        samples, phrases = (2, 5) if self._model.small else (6, 8)
        themes = []
        for topic in (topics[number] for number in batch):
            # Spread over the central two thirds, so that the title fits more than the very core.
            core = topic.papers[: 2 * len(topic.papers) // 3 + 1]
            shown = min(samples, len(core), max(2, len(topic.papers) // 4))
            themes.append(
                {
                    "part_of": "" if topic.parent is None else labels[topic.parent].title,
                    "phrases": [phrase.text for phrase in varied(topic.phrases, phrases)],
                    "samples": [_glimpse(core[n * len(core) // shown]) for n in range(shown)],
                }
            )
        stand_ins = {f"theme_{n}": vars(labels[number]) for n, number in enumerate(batch, 1)}
        reply = _reply_type("ThemeNames", dict.fromkeys(stand_ins, ThemeName))
        messages = self._prompts.messages("name_themes.jinja", themes=themes)
        return Request("group", messages, reply, 40 + 90 * len(batch), lambda: reply(**stand_ins))

    def _review_request(
        self, topics: Sequence[Topic], doubts: Sequence[Doubt], pairs: Sequence[tuple[int, int]]
    ) -> Request[BaseModel]:
        choices: dict[str, list[str]] = {}
        unchanged = {}
        papers = []
        for n, doubt in enumerate(doubts, 1):
            between = [str(number + 1) for number in sorted((doubt.home, doubt.other))]
            choices[f"paper_{n}"], unchanged[f"paper_{n}"] = between, str(doubt.home + 1)
            papers.append(
                {"text": _glimpse(doubt.paper, 22 if self._model.small else 45), "themes": between}
            )
        for n in range(1, len(pairs) + 1):
            choices[f"pair_{n}"], unchanged[f"pair_{n}"] = ["keep", "merge"], "keep"
        messages = self._prompts.messages(
            "review_outline.jinja",
            themes=[[phrase.text for phrase in varied(topic.phrases, 5)] for topic in topics],
            papers=papers,
            pairs=[(first + 1, second + 1) for first, second in pairs],
        )
        reply = _reply_type("Review", {k: Literal[tuple(v)] for k, v in choices.items()})
        return Request("group", messages, reply, 40 + 12 * len(choices), lambda: reply(**unchanged))

    def _checked(
        self,
        name: ThemeName,
        topic: Topic,
        plain: Label,
        other_titles: Sequence[str],
        peers: Sequence[Topic],
    ) -> Label:
        title = " ".join(name.title.split()).rstrip(".")
        description = " ".join(name.description.split())
        if Label(title, description) == plain:  # as in a dry run
            return plain
        if reason := title_fault(title, topic, other_titles, peers):
            self._reject(slugify(plain.title, ()), title, reason)
            return plain  # a description of the wrong subject is no better
        if reason := description_fault(description, topic):
            self._reject(slugify(title, ()), description, reason)
            description = plain.description
        return Label(_without_title_case(title, topic.papers), description)

    def _reject(self, where: str, text: str, reason: str) -> None:
        self.rejections.append(Rejection(stage="group", where=where, text=text, reason=reason))


def _without_title_case(title: str, papers: Sequence[Paper]) -> str:
    """In sentence case, like the built-in titles beside it. Names keep their capitals."""
    if any(word.islower() and word not in FUNCTION_WORDS for word in title.split()):
        return title
    abstracts = " ".join(paper.abstract for paper in papers)

    def cased(word: re.Match[str]) -> str:
        is_name = word[0] in abstracts and word[0].lower() not in abstracts
        return word[0] if is_name else word[0].lower()

    return re.sub(r"(?<=[ -])[A-Z][a-z]+\b", cased, title)


def _controls(topics: Sequence[Topic], possible: Changes) -> list[Doubt]:
    """Questions with known answers: a theme's most central paper, offered to a distant theme."""
    close = {frozenset(pair) for pair in possible.merges}
    close |= {frozenset((doubt.home, doubt.other)) for doubt in possible.moves}
    controls: list[Doubt] = []
    for home in sorted(range(len(topics)), key=lambda number: -len(topics[number].papers)):
        others = [n for n in range(len(topics)) if n != home and {home, n} not in close]
        # Alternately an earlier and a later theme, so that always picking one side fails.
        if others:
            controls.append(Doubt(topics[home].papers[0], home, others[-(len(controls) % 2)]))
    return controls[:_CONTROLS]


def _glimpse(paper: Paper, length: int = 22) -> str:
    """At most `length` words: the title if that says enough, else the opening as well."""
    if paper.title and len(paper.title.split()) >= length // 4:
        return " ".join(paper.title.split()[:length])[: 10 * length]
    text = f"{paper.title}. {paper.abstract}" if paper.title else paper.abstract
    return " ".join(text.split()[:length])[: 10 * length] + " ..."


def _reply_type(name: str, fields: dict[str, Any]) -> type[BaseModel]:
    """A required field for each question, so that no answer can be skipped or misplaced."""
    required: dict[str, Any] = {field: (kind, ...) for field, kind in fields.items()}
    return create_model(name, **required)
