"""The model writer: plan, draft, check, rewrite once, and quote whatever still fails."""

from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from review.grounding import Corpus, Judge, check_label
from review.llm.request import Model
from review.records import Claim, Rejection
from review.resources import Templates
from review.themes import lines_of_work
from review.writing import drafting
from review.writing.assignments import Assignment, Dispute
from review.writing.quoting import account_of
from review.writing.vetting import Candidate, vet

_PARAGRAPHS_PLANNED_AT_ONCE = 6  # a long theme is planned in parts that fit any context


class ModelWriter:
    def __init__(self, model: Model, prompts: Templates, judge: Judge | None) -> None:
        self._model, self._prompts, self._judge = model, prompts, judge
        self.models = (model.name,)
        self.judge_ignored = False
        self.rejections: list[Rejection] = []

    def replan(self, plans: Sequence[Sequence[Assignment]]) -> list[Assignment]:
        if self._model.small:  # it plans no better than the papers' words do, and slowly
            return [assignment for plan in plans for assignment in plan]
        size = _PARAGRAPHS_PLANNED_AT_ONCE
        parts = [
            plan[start : start + size] for plan in plans for start in range(0, len(plan), size)
        ]
        asked = {index: part for index, part in enumerate(parts) if len(part) > 1}
        requests = [drafting.plan_request(self._prompts, part) for part in asked.values()]
        replies = dict(zip(asked, self._model.ask(requests, "Planning"), strict=True))
        return [
            assignment
            for index, part in enumerate(parts)
            for assignment in self._adopt(replies.get(index), part)
        ]

    def _adopt(self, plan: drafting.Plan | None, ours: Sequence[Assignment]) -> list[Assignment]:
        """Take the model's lines of work whose labels fit their papers, and regroup the rest."""
        left = dict(enumerate((brief for assignment in ours for brief in assignment.briefs), 1))
        background = [brief.paper for brief in left.values()]
        adopted: list[Assignment] = []
        for line in plan.lines if plan else ():
            numbers = [number for number in dict.fromkeys(line.papers) if number in left]
            label = " ".join(line.label.split()).rstrip(".")
            if len(numbers) < 2 or not 0 < len(label.split()) <= 8:
                continue
            if reason := check_label(label, [left[number].paper for number in numbers]):
                self._reject(ours[0], label, reason)
            elif label.lower() not in (assignment.label.lower() for assignment in adopted):
                briefs = tuple(left.pop(number) for number in numbers)
                adopted.append(replace(ours[0], label=label[0].upper() + label[1:], briefs=briefs))
        if len(left) * 2 > len(background):  # a plan that mostly fails is not to be trusted
            return list(ours)
        rest = {brief.key: brief for brief in left.values()}
        lines = lines_of_work([b.paper for b in rest.values()], background=background, size=3)
        return adopted + [
            replace(ours[0], label=label, briefs=tuple(rest[key] for key in keys))
            for label, keys in lines
        ]

    def write(self, assignments: Sequence[Assignment], library: Corpus) -> list[tuple[Claim, ...]]:
        requests = [drafting.write_request(self._prompts, each) for each in assignments]
        paragraphs = [
            [Candidate(assignment, sentence) for sentence in (draft.sentences if draft else ())]
            for assignment, draft in zip(
                assignments, self._model.ask(requests, "Writing"), strict=True
            )
        ]
        self._vet([candidate for paragraph in paragraphs for candidate in paragraph], library)
        self._rewrite(paragraphs, library)
        return [_assemble(*pair) for pair in zip(assignments, paragraphs, strict=True)]

    def _rewrite(self, paragraphs: Sequence[list[Candidate]], library: Corpus) -> None:
        """Give each failed sentence one more try, in its place."""
        failing = [
            (paragraph, failed)
            for paragraph in paragraphs
            if (failed := [c for c in paragraph if not c.claim])
        ]
        requests = [
            drafting.rewrite_request(
                self._prompts, failed[0].assignment, [(c.sentence, c.reason) for c in failed]
            )
            for _, failed in failing
        ]
        rewritten = []
        drafts = self._model.ask(requests, "Rewriting")
        for (paragraph, failed), draft in zip(failing, drafts, strict=True):
            for old, sentence in zip(failed, draft.sentences if draft else (), strict=False):
                # The same words again would only be a second throw of the dice with the judge.
                if sentence.text.strip() and sentence.model_dump() != old.sentence.model_dump():
                    rewritten.append(Candidate(old.assignment, sentence))
                    paragraph[paragraph.index(old)] = rewritten[-1]
        # Adding a paper has a budget of five requests, which leaves none for judging twice.
        self._vet([c for c in rewritten if c.assignment.addition], library, judged=False)
        self._vet([c for c in rewritten if not c.assignment.addition], library)

    def _vet(
        self, candidates: Sequence[Candidate], library: Corpus, *, judged: bool = True
    ) -> None:
        if not vet(candidates, library, self._judge if judged and not self.judge_ignored else None):
            self.judge_ignored = True
        for candidate in candidates:
            if not candidate.claim:
                self._reject(candidate.assignment, candidate.text, candidate.reason)

    def _reject(self, assignment: Assignment, text: str, reason: str) -> None:
        self.rejections.append(
            Rejection(stage="write", where=assignment.section, text=text, reason=reason)
        )

    def confirm(self, disputes: Sequence[Dispute]) -> list[Dispute]:
        """Ask about each theme's candidates, among decoys that cannot be disagreements."""
        if self.judge_ignored:  # a model that cannot judge support cannot judge this
            return [dispute for dispute in disputes if dispute.sure]
        themes: dict[str, list[Dispute]] = {}
        for dispute in disputes:
            themes.setdefault(dispute.section, []).append(dispute)
        requests = []
        for found in themes.values():
            decoys = [(side.text, side.text) for side in (found[0].first, found[-1].first)]
            pairs = [decoys[0], *((d.first.text, d.second.text) for d in found), decoys[1]]
            requests.append(drafting.disagreement_request(self._prompts, pairs))
        confirmed = []
        replies = self._model.ask(requests, "Comparing results")
        for found, reply in zip(themes.values(), replies, strict=True):
            real = dict(enumerate(found, 2))
            if reply and set(reply.pairs) <= real.keys():
                confirmed += [dispute for number, dispute in real.items() if number in reply.pairs]
            else:
                confirmed += [dispute for dispute in found if dispute.sure]
        return confirmed


def _assemble(assignment: Assignment, candidates: Sequence[Candidate]) -> tuple[Claim, ...]:
    """The accepted sentences, and the authors' own words for papers that none of them covers."""
    accepted = [candidate.claim for candidate in candidates if candidate.claim]
    written = [claim for claim in accepted if claim.basis != "quoted"]
    if assignment.purpose == "overview":
        return tuple(written[:1] or account_of(assignment.briefs[0], assignment, 0))
    claims: list[Claim] = []
    for claim in accepted:
        repeats = any(
            claim.evidence == old.evidence
            and (claim.basis == "quoted" or fuzz.ratio(claim.text, old.text) > 80)
            for old in claims
        )
        # A lone copied sentence tells less than the built-in account that replaces it below.
        if not repeats and (claim in written or any(claim.cites[0] in w.cites for w in written)):
            claims.append(claim)
    del claims[assignment.depth * len(assignment.briefs) + 1 :]  # the model ran on
    for brief in assignment.briefs:
        if not any(brief.key in claim.cites for claim in claims):
            place = len({key for claim in claims for key in claim.cites})
            claims += account_of(brief, assignment, place)
    return tuple(claims)
