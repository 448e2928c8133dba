"""What a finished build leaves for the user to look at."""

from review.progress import Progress
from review.records import Theme
from review.staleness import Staleness
from review.survey import Survey
from review.text.words import stem, stems, words


def warn_of_leftovers(survey: Survey, stale: Staleness, progress: Progress) -> None:
    before = {t.slug: t for t in stale.previous.outline.every_theme} if stale.previous else {}
    for theme in survey.outline.every_theme:
        old = before.get(theme.slug)
        if not theme.all_papers:
            progress.warn(f'"{theme.title}" in themes.toml has no papers, so it has no section.')
        elif stale.previous and old and not set(old.all_papers) <= set(theme.all_papers):
            lost = _vocabulary(stale.previous, old) - _vocabulary(survey, theme)
            if outdated := [
                w for w in words(f"{theme.title} {theme.description}") if stem(w) in lost
            ]:
                progress.warn(
                    f'No paper in "{theme.title}" mentions "{outdated[0]}" any more. '
                    "Mend its title or description in themes.toml."
                )
    written = [s for s in survey.sections.values() if s != stale.wanted.sections.get(s.slug)]
    if any(section.judge_ignored for section in written):
        progress.warn(
            "The judge failed its test on claims with known answers. From then on, only wording "
            "close to the abstracts was accepted. Try a stronger model, or --judge local."
        )
    if stale.held_back:
        progress.note(
            "This survey was made by another version of review. Its text stays as it was until "
            "you run `review build --refresh`, but pages that change take the current layout."
        )


def _vocabulary(survey: Survey, theme: Theme) -> set[str]:
    papers = (survey.papers[key] for key in theme.all_papers)
    return {word for paper in papers for word in stems(f"{paper.title or ''} {paper.abstract}")}
