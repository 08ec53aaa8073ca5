"""The static site."""

import re
import shutil
from xml.etree import ElementTree

import pytest

from support import CHAPTER

MORE = "See [itself](#demoprints).\n\n**Editions.**\n\n- `3.1`: it mumbles.\n"

# Works the controls as a reader would, and leaves what was visible in the page's title.
READER = """
<script>
addEventListener("load", () => {
  const visible = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility()).map((element) => element.innerText).join("/");
  const operate = (id, value, event) => {
    document.getElementById(id).value = value;
    document.getElementById(id).dispatchEvent(new Event(event));
  };
  const seen = [visible(".expected p, .note")];
  operate("edition", "3.1", "change");
  seen.push(visible(".expected p, .note"));
  operate("search", "SHOWS lack", "input");
  seen.push(visible("#found a"));
  document.title = seen.join("|");
});
</script>
"""


@pytest.fixture
def site(box):
    box.write("spec/demo.md", CHAPTER + MORE)
    box.mixed_cases()
    box.write("expected/demo/good.3.1.out", "origin: recorded\nending: exit 0\n| mumble\n")
    box.run("--json", "run.json")
    done = box.rubric("report", "run.json", "run.json", "--output", "site")
    assert "1  at_exit (the only obstacle in 1)" in done.stdout
    assert "2  demo.prints" in done.stdout
    return box.root / "site"


def test_the_site_is_self_contained_and_escapes_output(site):
    pages = {path.name: path.read_text() for path in site.iterdir()}
    for name, text in pages.items():
        if name.endswith(".html"):
            assert "</pre><script>" not in text
            for target, anchor in re.findall(r'(?:href|src)="([^"#]*)#?([^"]*)"', text):
                assert not anchor or f'id="{anchor}"' in pages[target or name], (name, anchor)
                assert (target or name) in pages
    assert "&lt;/pre&gt;&lt;script&gt;" in next(site.glob("run-*.html")).read_text()
    assert pages["index.html"].count(">1/5 ") == 2
    badge = ElementTree.fromstring(next(t for n, t in pages.items() if n.startswith("badge")))
    assert "1/5 pass" in "".join(badge.itertext())


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_edition_switch_and_search_in_a_browser(box, site):
    page = site / "chapter-demo.html"
    page.write_text(page.read_text() + READER)
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND"]
    flags += [f"--user-data-dir={box.root}/browser", "--dump-dom"]
    dom = box.execute("chromium", *flags, f"{page.as_uri()}#demo/good").stdout
    assert re.search("<title>(.*)</title>", dom)[1].split("|") == [
        "Expected in classic, 3.2, 3.3, 3.4, 4.0",
        "In 3.1: it mumbles./Expected in 3.1",
        "demo/lacking",
    ]
