"""Texts that the tests of several formats share."""

LIVE_LOOKING = (
    "=1+1 <i>it</i> </p><script>document.title='ran'</script> ![p](p.png) "
    r"\newpage $a_b$ 5% ^^5cpar {{ x }} α ≥ 漢"
)
TACTIGRIP = "okonde2021tactigrip"
TRAINING = (
    "The policy is trained by imitation on 4,000 teleoperated grasps and predicts slip 50 ms ahead."
)
AUTHOR_DATE = """<style xmlns="http://purl.org/net/xbiblio/csl" class="in-text" version="1.0">
<info><title>Invented</title><id>invented</id><updated>2000-01-01T00:00:00Z</updated></info>
<citation><layout prefix="‹" suffix="›" delimiter="; "><group delimiter=" ">
  <names variable="author"><name form="short" delimiter="/"/></names>
  <date variable="issued"><date-part name="year"/></date>
</group></layout></citation>
<bibliography><layout><text variable="title" prefix="Entry: "/></layout></bibliography>
</style>"""


def add_to_overview(folder, markdown):
    path = folder / "survey.md"
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("## Overview\n", f"## Overview\n\n{markdown}\n", 1), "utf-8")
