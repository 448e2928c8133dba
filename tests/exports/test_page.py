import pytest

import review
from review.commands.exporting import export
from tests.exports.samples import LIVE_LOOKING, TACTIGRIP, TRAINING, add_to_overview

OPEN = "!$('.card').hidden"
MARKED = "$$('.card mark').map(mark => mark.textContent)"


@pytest.fixture(scope="module")
def page(_built_once, tmp_path_factory):
    export(_built_once, path := tmp_path_factory.mktemp("page") / "survey.html")
    return path


@pytest.fixture(scope="module")
def survey(_built_once):
    return review.load(_built_once)


def test_it_loads_nothing_and_every_inner_link_leads_somewhere(tab, page, survey):
    tab.open(page)
    assert [each["request"]["url"] for each in tab.seen("Network.requestWillBeSent")] == [
        page.as_uri()
    ]
    assert tab.seen("Runtime.exceptionThrown") == tab.seen("Log.entryAdded") == []
    links = tab.run("$$('a[href]').map(a => a.getAttribute('href'))")
    names = tab.run("$$('[id]').map(each => '#' + each.id)")
    assert len(set(names)) == len(names)
    assert {link for link in links if not link.startswith("https://")} <= set(names)
    assert {f"#{theme.slug}" for theme in survey.themes} <= set(links)


@pytest.mark.parametrize("gesture", ["hover", "tap", "keyboard"])
def test_a_citation_shows_its_evidence(tab, page, survey, gesture):
    evidence = survey.sections["overview"].claims[0].evidence[0]
    paper = survey.papers[evidence.key]
    tab.open(page, phone=gesture == "tap")
    if gesture == "keyboard":
        tab.run("$('main p a').focus()")
        tab.press("Tab")
    else:
        getattr(tab, gesture)("a.cite")
    tab.until(OPEN)
    assert tab.run(MARKED) == [evidence.span.of(paper.abstract)]
    assert tab.run("$('.card .abstract').textContent") == paper.abstract
    box = tab.run("$('.card').getBoundingClientRect().toJSON()")
    assert min(box["left"], box["top"]) >= 0 and box["bottom"] <= 800
    assert tab.run("document.documentElement.scrollWidth") == (390 if gesture == "tap" else 1280)
    tab.press("Escape")
    assert not tab.run(OPEN)


def test_edited_sentences_get_the_checkers_evidence(tab, built, exported):
    add_to_overview(
        built,
        f"Its policy[^{TACTIGRIP}] is trained by imitation\non 4,000 teleoperated grasps. "
        f"It predicts slip 900 ms ahead.[^{TACTIGRIP}] Unknown.[^nobody] Mine.[^me]\n\n[^me]: Yes.",
    )
    tab.open(exported(".html"))
    for number, doubted in ((1, False), (2, True)):
        tab.click(f"main p sup:nth-of-type({number}) a")
        assert (tab.run(MARKED), tab.run("Boolean($('.doubt'))")) == ([TRAINING], doubted)
        tab.press("Escape")
    assert tab.run("$('main p').textContent").endswith("ahead.1 Unknown.[^nobody] Mine.2")
    assert tab.run("$('.references li:nth-child(2)').textContent.trim()") == "Yes."


def test_tables_sort_and_filter(tab, built, exported):
    rows = [("b", "10"), ("É", "—"), ("a", "9.5"), ("c", "-2"), ("d", "1,200")]
    add_to_overview(built, "| A | B |\n| - | - |\n" + "\n".join(f"| {a} | {b} |" for a, b in rows))
    tab.open(exported(".html"))
    shown = (
        "$$('tbody tr', $('table')).filter(r => r.offsetHeight).map(r => r.innerText[0]).join('')"
    )
    for order in ("cabdÉ", "dbacÉ"):
        tab.click("th:nth-child(2) button")
        assert tab.run(shown) == order
    tab.click(".filter input")
    tab.send("Input.insertText", text="e")
    assert (tab.run(shown), tab.run("$('output').value")) == ("É", "1 of 5 rows")


def test_the_map_leads_to_each_paper(tab, page, survey):
    tab.open(page)
    dots = tab.run("$$('.map g a').map(dot => dot.getAttribute('href'))")
    assert sorted(dots) == sorted(f"#ref:{key}" for key in survey.papers)
    dot = f".map a[href='#ref:{TACTIGRIP}']"
    tab.hover(dot)
    tab.until(OPEN)
    tab.click(dot)
    tab.until("$(':target details[open]')")
    assert TRAINING in tab.run("$(':target').textContent")


def test_the_map_zooms_in_on_an_island_and_out_again(tab, page):
    tab.open(page)
    widths = []
    for _ in range(3):
        widths.append(tab.run("$('.map a circle').getBoundingClientRect().width"))
        tab.run("$('.shore').dispatchEvent(new MouseEvent('click', {bubbles: true}))")
    assert widths[0] == widths[2] < widths[1]


def test_it_reads_without_scripts(tab, page):
    tab.open(page, scripts=False)
    assert tab.run("$$('button, input, .card').length") == 0
    tab.click("a.cite")
    assert tab.run("location.hash") == tab.run("$('a.cite').getAttribute('href')")


def test_it_is_dark_on_request_but_not_in_print(tab, page):
    background = "getComputedStyle(document.body).backgroundColor"
    tab.open(page, dark=True)
    assert int(tab.run(background)[4:].split(",")[0]) < 50
    dark = [{"name": "prefers-color-scheme", "value": "dark"}]
    tab.send("Emulation.setEmulatedMedia", media="print", features=dark)
    assert tab.run(background) == "rgb(255, 255, 255)"
    assert not tab.run("$('nav').checkVisibility()")


def test_text_stays_text(tab, odd_survey, tmp_path):
    export(odd_survey, path := tmp_path / "x.html")
    tab.open(path)
    tab.run("$$('a.cite').forEach(citation => citation.click())")
    assert tab.run("document.title") == "Literature survey"
    assert tab.run("$$('script, img, [onload], [onerror], .entry :is(i, b)').length") == 1
    assert tab.run("$$('a[href]').every(a => /^(#|https:)/.test(a.getAttribute('href')))")
    text = tab.run("$('main').textContent")
    assert text.count(LIVE_LOOKING) >= 3  # as title, venue and abstract
    assert "<script>document.title='ran'</script>" in tab.run("$('#typed + p').textContent")
    assert "[Image: a plot]" in text and "private remark" not in path.read_text("utf-8")
