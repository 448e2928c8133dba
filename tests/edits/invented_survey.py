"""An invented survey that changes at random, and a folder that keeps its merged pages."""

import random
import re
import textwrap
from dataclasses import dataclass, field

from review.workspace.edits import merge

WORDS = re.findall(
    r"\w+",
    """amber basalt cedar delta ember fjord garnet harbour island juniper kelp lichen meadow
    nectar orchid pebble quartz river summit tundra umber valley willow yarrow zephyr""",
)
ODDITIES = [r"5\_a", r"<span>$</span>3 \| 4", r"x\*y", "e.g. BERT", "stop. Then", r"R\&D", "1.5"]
HEADER = "| Paper | Kind | Findings |\n| --- | --- | --- |"


def reference(key):
    return f"[^{key}]: *The {key} paper*. In a journal with a name long enough to wrap, 2024."


def cited(text):
    return set(re.findall(r"\[\^(\w+)\](?!:)", text))


def with_references(body):
    definitions = "\n".join(reference(key) for key in sorted(cited(body)))
    return f"{body}\n\n{definitions}\n" if definitions else f"{body}\n"


def phrase(seed):
    rng = random.Random(seed)
    return " ".join([*rng.sample(WORDS, 4), rng.choice(ODDITIES), *rng.sample(WORDS, 2)])


@dataclass
class Survey:
    """Every choice has few values, so lines keep going away and coming back."""

    rng: random.Random
    themes: list = field(default_factory=lambda: ["alpha", "beta", "gamma"])
    home: dict = field(default_factory=dict)
    wording: dict = field(default_factory=dict)
    absent: set = field(default_factory=set)
    hidden: set = field(default_factory=set)
    style: dict = field(default_factory=dict)
    split: bool = False

    def __post_init__(self):
        self.home = {f"p{n:02}": self.rng.choice(self.themes) for n in range(12)}

    def change(self):
        rng = self.rng
        key, theme = rng.choice(list(self.home)), rng.choice(self.themes)
        match rng.randrange(10):
            case 0 | 1:
                self.absent ^= {key}
            case 2 | 3:
                self.home[key] = theme
            case 4:
                self.wording[key] = rng.randrange(2)
            case 5:
                self.wording |= {k: rng.randrange(2) for k, t in self.home.items() if t == theme}
            case 6:
                self.style[theme] = rng.randrange(6)
            case 7:
                self.hidden ^= {theme}
            case 8:
                self.split = not self.split
            case 9:
                rng.shuffle(self.themes)

    def section(self, theme):
        keys = [k for k, home in self.home.items() if home == theme and k not in self.absent]
        if not keys or theme in self.hidden:
            return None
        style = self.style.get(theme, 0)
        said = {key: phrase(f"{key}{self.wording.get(key, 0)}") for key in keys}
        claims = [f"The authors of {key} “find {said[key]}”.[^{key}]" for key in keys]
        claims = claims[::-1] if style == 1 else claims
        first = [f"**The {theme} line of work.**", *claims[:2]]
        rest = [f"- {claim}" for claim in claims[2:]] if style == 2 else claims[2:]
        rows = [f"| {key}[^{key}] | method | “{said[key]}” |" for key in keys]
        table = "\n".join([HEADER, *rows])
        if style != 3:
            table = f"<details>\n<summary>All {len(keys)} papers</summary>\n\n{table}\n\n</details>"
        parts = [f'<a name="{theme}"></a>', f"## On {theme}", "\n".join(first)]
        parts += [f"### More on {theme}"] if rest and style == 4 else []
        parts += ["\n".join(rest), table if style != 5 else ""]
        return "\n\n".join(filter(None, parts))

    def pages(self):
        sections = {theme: text for theme in self.themes if (text := self.section(theme))}
        count = f"This survey covers {len(self.home) - len(self.absent)} papers."
        top = ["# A survey", f'<a name="overview"></a>\n\n## Overview\n\n{count}']
        end = ['<a name="references"></a>\n\n## References']
        bodies = {"survey.md": top + ([] if self.split else [*sections.values()]) + end}
        if self.split:
            bodies |= {f"themes/{t}.md": ["[Back](../survey.md)", s] for t, s in sections.items()}
        return {name: with_references("\n\n".join(body)) for name, body in bodies.items()}


class Folder:
    """What the workspace does between builds."""

    def __init__(self, pages):
        self.base, self.pages, self.struck = dict(pages), dict(pages), ()

    def build(self, new, force=(), lookup=reference):
        merged = merge(
            self.base, self.pages, new, struck=self.struck, reference=lookup, force=force
        )
        self.base, self.pages, self.struck = dict(new), dict(merged.pages), merged.struck
        return merged


def reformat(text, width):
    """What formatters do: rewrap, pad tables, and choose other escapes, bullets and emphasis."""

    def wrap(words, first="", later=""):
        options = {"break_long_words": False, "break_on_hyphens": False}
        words = " ".join(words.split())
        return textwrap.fill(words, width, initial_indent=first, subsequent_indent=later, **options)

    chunks = []
    for chunk in text.rstrip("\n").split("\n\n"):
        chunk = chunk.replace(r"\_", "_").replace(r"\&", "&amp;").replace("**", "__")
        if chunk.startswith("|"):
            chunk = re.sub(r" +\|", "   |", chunk).replace(" --- ", " :------ ")
        elif chunk.startswith("[^"):
            definitions = re.split(r"\n(?=\[\^\w+\]:)", chunk)
            chunk = "\n\n".join(wrap(each, later="    ") for each in reversed(definitions))
        elif chunk.startswith(("- ", "* ")):
            items = re.split(r"(?:^|\n)[-*] ", chunk)[1:]
            chunk = "\n".join(wrap(item, "* ", "  ") for item in items)
        elif not re.search(r"^[#<|*-][^_]", chunk, re.MULTILINE):
            chunk = wrap(chunk)
        chunks.append(chunk)
    return "\n\n".join(chunks) + "\n"
