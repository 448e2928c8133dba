"""Invented papers on plainly different subjects."""

import random

import pytest

from review.progress import Progress
from review.records import Paper
from review.themes import Embedder, PhraseNamer

SUBJECTS = {
    "reef": "coral reefs; marine heatwaves; symbionts; larvae; lagoons; bleaching",
    "bee": "honey bees; pollen foraging; hive temperature; varroa mites; nectar; queens",
    "cell": "lithium batteries; electrolytes; dendrite growth; cathode coatings; anodes; ions",
    "vax": "mRNA vaccines; lipid nanoparticles; antibody titres; booster doses; antigens; immunity",
    "rail": "railway timetables; platform crowding; freight corridors; signals; trains; fares",
    "lava": "volcanic eruptions; magma chambers; ash plumes; seismic swarms; craters; basalt",
}


def invent(subject, count):
    lead, *others = SUBJECTS[subject].split("; ")
    papers = []
    for number in range(count):
        a, b, c = random.Random(f"{subject}{number}").sample(others, 3)
        abstract = (
            f"We examine {a} in {lead}. Field surveys of {b} are compared with {c} at site "
            f"{number}. The results are relevant to {lead} and to {a}."
        )
        papers.append(Paper(key=f"{subject}-{number}", abstract=abstract))
    return papers


class Listener(Progress):
    def __init__(self):
        self.warnings = []

    def warn(self, message):
        self.warnings.append(message)


@pytest.fixture(name="invent")
def invent_fixture():
    return invent


@pytest.fixture
def thirty():
    return [paper for subject in list(SUBJECTS)[:5] for paper in invent(subject, 6)]


@pytest.fixture
def listener():
    return Listener()


@pytest.fixture
def by_words():
    return {"embedder": Embedder("none", None, Progress()), "namer": PhraseNamer()}
