"""One invented paper, as each exporter would write it."""

import gzip
import io
import json
from datetime import date

import pytest
import xlsxwriter

from review.errors import InputError

T = "Moss on Málaga roofs"
X = "We weighed moss, wet and dry. It held 40% of the rain."
D = "10.5555/moss.1"
INDEX = {word: [at for at, w in enumerate(X.split()) if w == word] for word in X.split()}
PEOPLE = [{"family": "Berg", "given": "A"}, {"family": "Ek", "given": "B"}]
ZOTERO = [{"creatorType": "editor", "lastName": "Other", "firstName": "C"}] + [
    {"creatorType": "author", "lastName": p["family"], "firstName": p["given"]} for p in PEOPLE
]
CSV = f'Title,Authors,Year,DOI,Abstract\n{T},"Berg A., Ek B.",2021,{D},"{X}"\n'
RIS = (
    f"TY  - JOUR\nTI  - {T}\nAU  - Berg, A\nAU  - Ek, B\nPY  - 2021\nDO  - {D}\nAB  - {X}\nER  - \n"
)

EXPORTS = {
    "ris": RIS,
    "ris, TY not first": "DB  - Db\n" + RIS,
    "ris, single spaces": RIS.replace("  - ", " - "),
    "ris, blank lines": RIS.replace("\n", "\n\n"),
    "ris, header": "Provider: A press\nContent: text/plain\n\n" + RIS,
    "ris, paragraphs": RIS.replace("dry. ", "dry.\n\n"),
    "ris, repeated AB": RIS.replace("dry. ", "dry.\nAB  - "),
    "ris, DOI in a note": RIS.replace("DO  - ", "N1  - doi: "),
    "ris, from a word processor": RIS.replace("AB  - ", "AB\xa0 – "),
    "ris, from a terminal": RIS.replace("AB  - ", "\x1b[32mAB\x1b[0m  - "),
    "csv, totals": CSV + "Total,,2021,,\n",
    "medline": f"PMID- 7\nDP  - 2021 Mar\nTI  - {T}\nLID - S1 [pii]\nLID - {D} [doi]\n"
    f"AB  - {X[:16]}\n      {X[17:]}\nAU  - Berg A\nAU  - Ek B\n",
    "ovid": f"<1>\nVN  - Ovid\nUI  - 7\nAU  - Berg A\nAU  - Ek B\nTI  - {T}\nAB  - {X}\n"
    f"YR  - 2021\nDO  - https://dx.doi.org/{D}\n\nLink to the full text: https://x.org\n",
    "wos": f"FN Clarivate\nVR 1.0\nPT J\nAU Berg, A\n   Ek, B\nTI {T}\nAB {X}\nEA NOV 2021\n"
    f"DI {D}\nER\n\nEF\n",
    "refworks": f"RT Journal Article\nA1 Berg,A\nA1 Ek,B\nT1 {T}\nYR 2021\nAB {X}\nDO {D}\n",
    "cochrane": f"Record #1 of 1\nID: CN-1\nAU: Berg A\nAU: Ek B\nTI: {T}\nYR: 2021\nAB: {X}\n"
    f"DOI: {D}\n",
    "endnote": f"%0 Book\n%T {T}\n%A Berg, A\n%A Ek, B\n%D 2021\n%R doi:{D}\n%X {X}\n",
    "pubmed text": f"1. Roof Sci. 2021 Mar;3(1):1-9. doi: {D}.\n\n{T}\n\nBerg A(1), Ek B(2).\n\n"
    f"Author information:\n(1)Here.\n\n{X}\n\n© 2021 A press.\n\nDOI: {D}\nPMID: 7 [Indexed]\n",
    "bib macros": f'@string{{m="Moss"}}\n%\n@Article(k, TITLE = m # " on M\\\'alaga roofs",'
    f"\n author = {{A Berg and Ek, Jr., B and others}}, year = 2021, % sure?\n doi = {{{D}}},"
    f" abstract = {{{X}}})",
    "bibtex, no key": f"@article{{\n author = {{Berg, A. and Ek, B.}},\n title = {{{{{T}}}}},\n"
    f" Funding Text 1 = {{x}},\n date = {{2021-03}},\n url = {{https://doi.org/{D}}},\n"
    f" abstract = {{{X}}}\n}}",
    "biblatex names": f"@online{{a key, author = {{family=Berg, given=A and family=Ek, given=B}},"
    f" title = {{{T}}}, year = {{{{2021}}}}, doi = {{{D}}}, abstract = {{{X}}},}}",
    "csv": CSV,
    "csv, notes above": f'sep=,\n"Search: title, abstract"\n\n{CSV},,,,\n',
    "csv, unquoted last cell": CSV.replace(f'"{X}"', X).replace('"Berg A., Ek B."', "Berg A;Ek B"),
    "csv, line break": CSV.replace("dry. ", "dry.\n\n"),
    "csv, spaces": f'"Title", "Authors", "Year", "DOI", "Abstract"\n'
    f'"{T}", "Berg A., Ek B.", 2021, {D}, "{X}"',
    "csv, field in each row": f'"TITLE","{T}"\n"AUTHOR NAMES","Berg A.","Ek B."\n'
    f'"PUBLICATION YEAR","2021"\n"ABSTRACT","{X}"\n"DOI","{D}"\n',
    "semicolons": f' TITLE ;author(s);Pub_Year;doi;abstract\n{T};"Berg A;Ek B";2021.0;{D};{X};\n',
    "wos tab, stray quotes": f"AU\tDE\tTI\tID\tAB\tPY\tDI\n"
    f'Berg, A; Ek, B\t"wet\t{T}\tdry"\t{X}\t2021\t{D}\t\n',
    "wos tab": f"PT\tAU\tTI\tAB\tPY\tDI\nJ\tBerg, A; Ek, B\t{T}\t{X}\t2021\t{D}\t\n",
    "markdown table": f"| Title | Authors | Year | DOI | Abstract |\n|--|--|--|--|--|\n"
    f"| {T} | A Berg, B Ek | 2021 | {D} | {X} |",
    "endnote xml": f"<xml><records><record><contributors><authors><author>Berg, A</author>"
    f"<author>Ek, B</author></authors></contributors><titles><title><style>{T}</style></title>"
    f"</titles><dates><year>2021</year></dates><electronic-resource-num>{D}"
    f"</electronic-resource-num><abstract>{X}\x0b&nbsp;</abstract></record></records></xml>",
    "atom": f"<feed><entry><title>{T}</title><summary>{X}</summary><published>2021-03</published>"
    f"<author><name>A Berg</name></author><author><name>B Ek</name></author>"
    f"<arxiv:doi>{D}</arxiv:doi></entry></feed>",
}
JSON = {
    "csl": [
        {"title": T, "abstract": X, "DOI": D, "author": PEOPLE, "issued": {"date-parts": [[2021]]}}
    ],
    "crossref": {
        "message": {
            "items": [
                {
                    "title": [T],
                    "abstract": f"<jats:title>Abstract</jats:title><jats:p>{X}</jats:p>",
                    "DOI": D,
                    "author": PEOPLE,
                    "published": {"date-parts": [[2021, 3]]},
                }
            ]
        }
    },
    "zotero api": [
        {"data": {"title": T, "abstractNote": X, "DOI": D, "date": "3/2021", "creators": ZOTERO}},
        {"data": {"itemType": "attachment", "title": "Full text"}},
    ],
    "openalex": {
        "display_name": T,
        "abstract_inverted_index": INDEX,
        "doi": f"https://doi.org/{D}",
        "publication_year": 2021,
        "authorships": [{"author": {"display_name": name}} for name in ("A Berg", "B Ek")],
    },
    "semantic scholar citations": {
        "data": [
            None,
            {
                "citingPaper": {
                    "title": T,
                    "abstract": X,
                    "year": 2021,
                    "externalIds": {"DOI": D},
                    "authors": [{"name": "A. Berg"}, {"name": "B. Ek"}],
                }
            },
        ]
    },
    "by id, in a titled collection": {
        "title": "My list",
        "papers": {"p1": {"Title": T, "Summary": X, "doi": D, "year": 2021.0, "authors": PEOPLE}},
    },
}
EXPORTS |= {name: json.dumps(value, indent=1) for name, value in JSON.items()}
EXPORTS["json, edited by hand"] = "// mine\n" + EXPORTS["csl"].replace("\n }", ",\n },")


def assert_is_the_paper(result):
    (record,) = result.records
    assert (record.title, record.abstract, record.year, record.doi) == (T, X, 2021, D)
    assert [author.family for author in record.authors] == ["Berg", "Ek"]
    assert not result.library.left_out


@pytest.mark.parametrize("name", EXPORTS)
def test_export(reading, listener, name):
    assert_is_the_paper(reading(EXPORTS[name]))
    assert not listener.warnings


@pytest.mark.parametrize("name", [name for name in EXPORTS if name != "csv, notes above"])
def test_two_exports_joined(reading, name):
    assert [r.status for r in reading(f"{EXPORTS[name]}\n{EXPORTS[name]}").records] == [
        "paper",
        "duplicate",
    ]


@pytest.mark.parametrize("text", [RIS, CSV])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(reading, text, line_end, encoding):
    assert_is_the_paper(reading(text.replace("\n", line_end).encode(encoding)))


def test_code_fence(reading):
    assert_is_the_paper(reading(f"```json\n{EXPORTS['csl']}\n```\n"))


@pytest.mark.parametrize(
    "wrap", [list, lambda texts: {"abstracts": texts}, lambda t: dict(enumerate(t))]
)
def test_json_of_bare_abstracts(reading, wrap):
    texts = [X, "Bees fly far from their hives in towns where the parks are mown."]
    assert [record.abstract for record in reading(json.dumps(wrap(texts))).records] == texts


def test_gzip(reading):
    assert_is_the_paper(reading(gzip.compress(RIS.encode())))


def test_workbook(reading):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "d/m/yy"}) as book:
        book.add_worksheet().write_column(0, 0, ["Title", "My search"])
        sheet = book.add_worksheet()
        sheet.write(0, 0, "Screening")
        sheet.write_row(2, 1, ["Article Title", "Abstract", "Date", "DOI", "Authors"])
        sheet.write_row(4, 1, [T, X, date(2021, 3, 1), D, "Berg, A; Ek, B"])
    assert_is_the_paper(reading(file.getvalue()))


@pytest.mark.parametrize("header", ["Title", "Rubrik"])
def test_unknown_columns_are_named_by_the_user(reading, header):
    sheet = CSV.replace("Abstract", "Sammandrag").replace("Title", header)
    with pytest.raises(InputError, match=r"'Sammandrag'.*--column abstract=HEADER"):
        reading(sheet)
    assert_is_the_paper(reading(sheet, columns={"abstract": "sammandrag", "title": header}))


def test_wrong_column_options(reading, listener):
    with pytest.raises(InputError, match="no field 'abstrakt'"):
        reading(CSV, columns={"abstrakt": "Abstract"})
    reading(CSV, columns={"year": "Yaer"})
    assert "Yaer" in listener.warnings[0]


@pytest.mark.parametrize(
    "written",
    [
        f"{X} © 2021 Elsevier B.V. All rights reserved.",
        f"{X}Copyright © The Author(s) 2021.",
        f"{X} (C) 2021 A Press.",
        f"{X} (PsycInfo Database Record (c) 2021 APA, all rights reserved)",
        f"{X} [ABSTRACT FROM AUTHOR] Copyright of Roofs is the property of A Press.",
        f"© 2021 Elsevier Ltd. All rights reserved. {X}",
        f"Abstract: {X}",
    ],
)
def test_publishers_words_are_not_the_abstract(reading, written):
    assert_is_the_paper(reading(RIS.replace(X, written)))


@pytest.mark.parametrize(
    "text",
    [
        "Copyright 2019 reforms changed licensing. We study how.",
        "Copyright law is old. Three parts follow: (a) scope, (b) term. (c) Fair use comes last.",
        "Abstract Meaning Representation is a graph.",
        "Abstract reasoning is hard.",
    ],
)
def test_authors_words_are_kept(reading, text):
    assert reading(RIS.replace(X, text)).records[0].abstract == text


@pytest.mark.parametrize(
    "text", ["[No abstract available]", "N/A", "Abstract not available.", "© 2021 A Press.", ""]
)
def test_placeholder_is_no_abstract(reading, text):
    result = reading(RIS.replace(X, text))
    assert result.records[0].status == "no-abstract"
    assert [(item.title, item.reason) for item in result.library.left_out] == [(T, "no abstract")]
