"""How results are printed."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from review.cli.terminal import say
from review.text.wording import plural

if TYPE_CHECKING:
    from review.commands.building import Result
    from review.commands.checking import Finding
    from review.llm import StageUsage
    from review.records import Outline
    from review.sources import Record


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2, ensure_ascii=False))


def print_result(result: "Result") -> None:
    survey = result.survey
    papers = survey.library.papers
    merged = sum(len(paper.origins) - 1 for paper in papers)
    left_out = len(survey.library.left_out) + len(survey.outline.excluded)
    cited, themes = len(survey.outline.theme_of), len(survey.themes)
    say(
        f"{'Wrote' if result.changed else 'Unchanged:'} {result.path}: "
        f"{plural(cited, 'paper')} in {plural(themes, 'theme')}, "
        f"{plural(merged, 'duplicate')} merged, {left_out} left out."
    )
    say(f"Model use: {_usage(result.usage)}.")
    if refused := len(survey.rejections):
        say(f"The checks refused {plural(refused, 'statement')}: see `review status --rejections`.")


def print_estimate(result: "Result") -> None:
    papers = len(result.survey.outline.theme_of)
    say(f"Dry run for {plural(papers, 'paper')}: nothing was sent or saved.")
    for stage in result.usage:
        say(f"  {stage.stage:<8} {_usage([stage])}")
    say(f"  {'total':<8} {_usage(result.usage)}")


def _usage(stages: "Sequence[StageUsage]") -> str:
    cached = sum(stage.cached for stage in stages)
    requests = sum(stage.requests for stage in stages)
    text = f"{plural(requests, 'request')}{f' and {cached} cached' if cached else ''}"
    if not requests:
        return f"{text}, 0 tokens"
    costs = [stage.cost for stage in stages]
    price = "price unknown" if None in costs else f"${sum(filter(None, costs)):.4f}"
    return (
        f"{text}, {sum(stage.input_tokens for stage in stages):,} tokens in and "
        f"{sum(stage.output_tokens for stage in stages):,} out, {price}"
    )


def print_records(records: "Sequence[Record]") -> None:
    for record in records:
        words = record.title or f"“{(record.abstract or '')[:60]}…”"
        say(f"{record.file}  {record.status:<11}  {record.key}  {words}")
    counts = Counter(record.status for record in records)
    say(
        f"{plural(len(records), 'record')}: {plural(counts['paper'], 'paper')}, "
        f"{plural(counts['duplicate'], 'duplicate')}, {counts['no-abstract']} without an abstract."
    )


def print_outline(outline: "Outline") -> None:
    width = max((len(theme.slug) for theme in outline.every_theme), default=0) + 2
    for theme in outline.every_theme:
        indent = "" if theme in outline.themes else "  "
        say(f"{indent + theme.slug:<{width}} {len(theme.all_papers):>4}  {indent}{theme.title}")


def print_findings(findings: "Sequence[Finding]", *, github: bool) -> None:
    # GitHub shows only the first ten of each severity, so errors lead.
    for each in sorted(findings, key=lambda f: f.severity) if github else findings:
        if github:
            place = f"file={_property(each.file)},line={each.line},title={_property(each.rule)}"
            say(f"::{each.severity} {place}::{_data(each.message)}")
        else:
            say(f"{each.file}:{each.line}: {each.severity}: {each.message} [{each.rule}]")
    counts = Counter(finding.severity for finding in findings)
    say(f"{plural(counts['error'], 'error')}, {plural(counts['warning'], 'warning')}.")


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
