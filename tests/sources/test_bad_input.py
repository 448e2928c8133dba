import gzip
import io
import zipfile
from pathlib import Path

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from review.errors import InputError
from review.progress import Progress
from review.sources import SourceFile, read

QUIRKS = [path.read_bytes() for path in sorted((Path(__file__).parent / "quirks").iterdir())]
GOOD = b"Moss holds rain. We weighed it."


def archive(member):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as zipped:
        zipped.writestr(member, "<x/>")
    return file.getvalue()


def sheet_with_a_far_cell():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        book.add_worksheet().write(1_000_000, 16_000, "x")
    return file.getvalue()


REFUSED = {
    "is empty": b"\xef\xbb\xbf \n",
    "is a PDF": b"%PDF-1.7\n1 0 obj",
    "is a Word document": archive("word/document.xml"),
    "is a zip archive": archive("papers.ris"),
    "damaged or protected workbook": archive("xl/workbook.xml"),
    "spans more than": sheet_with_a_far_cell(),
    "is not a text file": bytes(range(256)),
    "cut short": gzip.compress(GOOD)[:-9],
    "Save it as UTF-8": "Мох задерживает дождевую воду.".encode("cp1251"),
    "declares XML entities": b'<!DOCTYPE x [<!ENTITY a "b">]><record><abstract>&a;</abstract>',
    "Export RIS or CSV from Scopus": b"Berg A.\nMoss\nDOCUMENT TYPE: Article\nSOURCE: Scopus\n",
    "holds no PubMed": b"<!DOCTYPE html><html><body>Sign in</body></html>",
    "holds no titles or abstracts": b"title,abstract\n",
    "no titles or abstracts": b"---\n",
    "nested more than": b"[" * 100_000,
    "levels deep": b"<xml><record>" + b"<a>" * 1000,
    "longer than 100,000": b"word " * 30_000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_named_file_is_refused_in_one_line(reading, cause):
    with pytest.raises(InputError, match=f"^input1 [^\n]*{cause}[^\n]*$"):
        reading(GOOD, REFUSED[cause])


def test_file_found_in_a_folder_is_skipped_and_listed(listener):
    pdf = SourceFile("a.pdf", b"%PDF-1.7", required=False)
    library = read([pdf, SourceFile("b.txt", GOOD, False)], progress=listener).library
    assert [(item.file, item.reason) for item in library.left_out] == [
        ("a.pdf", "the file is a PDF")
    ]
    assert len(library.papers) == len(listener.warnings) == 1
    with pytest.raises(InputError, match="Nothing could be read: a.pdf is a PDF"):
        read([pdf], progress=listener)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('{"abstract": "One."}\n{"abstract": "Tw\n{"abstract": "Three."}', 2),
        ('[\n {"abstract": "One."},\n {"abstract": Two},\n {"abstract": "Three."}\n]', 3),
        ('{"items": [\n {"abstract": "One."},\n {"abstract": T},\n {"abstract": "Three."}\n]}', 3),
        ("@misc{a, abstract={One.}}\n@misc{b, abstract={Tw\n@misc{c, abstract={Three.}}", 2),
        (
            "<xml><record><abstract>One.</abstract></record>\n<record><abstract>Two</record>\n"
            "<record><abstract>Three.</abstract></record></xml>",
            2,
        ),
        ('id,title,abstract\n1,a,One.\n"2\n3,c,Three.\n', 3),
        (f"One.\n\n{'Two words. ' * 10_000}\n\nThree.", 3),
    ],
    ids=["lines", "list", "wrapped list", "bibtex", "xml", "csv", "text"],
)
def test_damaged_record_is_reported_and_the_rest_are_read(reading, listener, text, line):
    library = reading(text).library
    assert [paper.abstract for paper in library.papers] == ["One.", "Three."]
    assert [item.position for item in library.left_out] == [2]
    assert listener.warnings[0].startswith(f"input:{line}: record 2 is left out")


def test_ris_record_without_its_end_is_read(reading, listener):
    text = "TY  - JOUR\nAB  - One.\nER  -\nTY  - JOUR\nAB  - Two.\nTY  - JOUR\nAB  - Thr"
    assert [record.abstract for record in reading(text).records] == ["One.", "Two.", "Thr"]
    assert "cut short" in listener.warnings[-1]


def test_macros_cannot_grow_without_bound(reading):
    macros = "".join(f"@string{{m{n + 1} = m{n} # m{n}}}\n" for n in range(60))
    library = reading(f"{macros}@misc{{a, abstract=m60}}\n@misc{{b, abstract={{Two.}}}}").library
    assert library.papers[-1].abstract == "Two."
    assert all(len(paper.abstract) <= 100_000 for paper in library.papers)


@st.composite
def spoiled_files(draw):
    content = draw(st.sampled_from(QUIRKS))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(content)))
        inserted = draw(
            st.binary(max_size=3) | st.sampled_from([*(b'{ } " < , @ #'.split()), b"\n"])
        )
        content = content[:at] + inserted + content[at + draw(st.integers(0, 40)) :]
    return content


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.binary() | st.text().map(str.encode) | spoiled_files())
def test_any_bytes_give_accounted_records_or_one_line(content):
    try:
        library = read([SourceFile("input", content, True)], progress=Progress()).library
    except InputError as error:
        assert str(error).startswith("input ") and "\n" not in str(error)
        return
    positions = [origin.position for paper in library.papers for origin in paper.origins]
    positions += [item.position for item in library.left_out]
    assert sorted(positions) == list(range(1, len(positions) + 1))
    assert library.model_validate_json(library.model_dump_json()) == library
