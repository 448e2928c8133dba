import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from review.text.markup import clean_text


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (r"gains 1.10\% on Sabi\'a", "gains 1.10% on Sabiá"),
        (
            r"Erd\H{o}s, Gar\c con, Gro\ss e, {\"u}ber, na\"{\i}ve",
            "Erdős, Garçon, Große, über, naïve",
        ),
        (r"a \textbf{bold \emph{claim}} in a {\em finite} set", "a bold claim in a finite set"),
        ("both $textbf{big} and textbf{small}$ models", "both big and small models"),
        (r"an \textbf{unclosed group", "an unclosed group"),
        ("a stray} brace", "a stray brace"),
        ("``top-down'' -- or `flat' --- 2--5times", "“top-down” – or ‘flat’ — 2–5×"),
        (r"at \url{https://x.org/a--b_c~d}.", "at https://x.org/a--b_c~d."),
        (r"\href{https://x.org}{our site}", "our site (https://x.org)"),
        ("https://x.org/a{https://x.org/a}.", "https://x.org/a."),
        (r"$5\times10^{-3}\,M_\odot$ at $z\sim 6$", "5×10⁻³ M⊙ at z ~ 6"),
        (r"$\log_{10} L = 9.1^{+0.3}_{-0.2}$", "log10 L = 9.1 (+0.3/-0.2)"),
        (r"$\Lambda$CDM, H$_2$O, $T_{\rm eff}$, $10^{0.5}$", "ΛCDM, H2O, T_eff, 10^0.5"),
        (r"$\sim$5 to $\lesssim 8\%$ within $30^\circ$", "~5 to ≲8% within 30°"),
        (r"\(\frac{a+b}{2}\) and $\sqrt{n}$", "(a+b)/2 and √n"),
        (r"NGC~1068 at 5~km with \JWST\ and \added{more}", "NGC 1068 at 5 km with JWST and more"),
        ("<jats:title>Aim</jats:title><jats:p>To <i>see</i>.</jats:p>", "Aim: To see."),
        ("CO<sub>2</sub> at 10<sup>5</sup> or 10<sup>0.5</sup>", "CO2 at 10⁵ or 10^0.5"),
        ("&lt;p&gt;Salt &amp;amp; pepper&#x2019;s&nbsp;use", "Salt & pepper’s use"),
        ("cafÃ© and itâ€™s", "café and it’s"),
        ("e\u0301\u202e\x00 co\xadop\ud800\n\tend", "é coop end"),
    ],
)
def test_markup_reads_cleanly(written, read):
    assert clean_text(written) == read


@pytest.mark.parametrize(
    "text",
    [
        "62% cost $3 to $8, or $3-$8, and US$ 5 or US$ 6 in R&D",
        "p<0.05 when a<b and c>d, with a <mask> token",
        "ImageNet-{A,R} and snake_case and x^2",
        "about ~5% at z~2, 3'' wide, run with --fast",
        "https://x.org/?a=1&copy=2",
        "深度学习 ١٢٣ Ελλάδα",
    ],
)
def test_plain_text_is_left_alone(text):
    assert clean_text(text) == text


def test_bibtex_braces_only_protect_capitals():
    assert (
        clean_text(r"{{DNA}} in {\textless}i{\textgreater}E. coli", bibtex=True) == "DNA in E. coli"
    )


def test_deep_nesting_keeps_the_text():
    assert clean_text("{" * 5000 + "core" + "}" * 5000, bibtex=True) == "core"


FRAGMENTS = [
    *"\\{}$^_~`'&<>;# a1\n",
    r"\frac",
    r"\hat",
    r"\unicode{xD800}",
    "&#0;",
    "<i>",
    "\u0301",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.characters()).map("".join), st.booleans())
def test_any_text_becomes_one_composed_line(text, bibtex):
    cleaned = clean_text(text, bibtex=bibtex)
    assert cleaned == " ".join(unicodedata.normalize("NFC", cleaned).split())
    assert not {unicodedata.category(character) for character in cleaned} & {"Cc", "Cs"}
