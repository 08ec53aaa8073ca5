"""`rubric heap`: the reference VM's snapshots, and the page made from them."""

import json
import random
import re
import shutil
from itertools import pairwise
from urllib.parse import unquote

import pytest

from support import CHECKOUT, RUBRIC

pytestmark = [
    pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed"),
    pytest.mark.skipif(not (CHECKOUT / "build/bin/rubric-vm").exists(), reason="run make first"),
]

GENERATIONS = """\
Node = Struct.new(:id, :link)
head = Node.new(1, Node.new(2))
3.times { GC.start }
head.link = Node.new(3)
ring = Node.new(4)
ring.link = ring
ObjectSpace.define_finalizer(ring, proc { puts "finalized" })
ring = nil
GC.start(full_mark: false)
GC.start
"""

HOLDERS = """\
module Shelf; @own = "own"; @@shared = "shared"; TOP = "top"; end
$table = { name: "value" }
def closure(captured) = -> { captured }
block = closure("captured")
def leave(behind) = at_exit { behind }
leave("behind")
queue = Queue.new << "queued"
fiber = Fiber.new { paused = "paused"; Fiber.yield }.tap(&:resume)
def selfish(victim) = ObjectSpace.define_finalizer(victim, proc { victim })
selfish("victim")
def collect(argument) = GC.start
collect("argument")
"""

# Works the controls as a reader would, and leaves what was visible in the page's title.
READER = """
<script>
const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
document.getElementById("next").click();
document.querySelectorAll(".box")[texts(".box .title").indexOf("String #3")].onclick();
const seen = ["#title", ".running", "#why code", ".lit text", "img"].map(texts);
document.title = encodeURIComponent(JSON.stringify(seen));
</script>
"""


def draw(box, program, *options):
    box.write("a.rb", program)
    return box.execute(*RUBRIC, "heap", "a.rb", *options)


def steps_of(box):
    data = re.search(r'<script id="data"[^>]*>(.*?)</script>', box.read("a.heap.html"), re.S)
    return json.loads(data[1])["steps"]


def objects(step):
    return {b["detail"]: b for b in step["boxes"].values() if "root" not in b["styles"]}


def listed(step, heading):
    return {step["boxes"][key]["detail"] for key in step["lists"][heading]}


def path_to(step, detail):
    keys = objects(step)[detail]["path"]
    names = {(arrow["source"], arrow["target"]): arrow["name"] for arrow in step["arrows"]}
    root = step["boxes"][keys[0]]
    hops = [names[pair] for pair in pairwise(keys)]
    return " ".join(filter(None, [root["title"], root["detail"], *hops]))


def test_generations_the_remembered_set_and_pending_finalizers(box):
    assert draw(box, GENERATIONS).stdout == "Wrote a.heap.html: 5 collections\n"
    steps = steps_of(box)
    ages = [objects(step)["id=1"]["standing"] for step in steps[1:6:2]]
    assert ages == ["young, age 1", "young, age 2", "old"]
    before, minor, _, major, end = steps[6:]
    assert (minor["title"], minor["line"]) == ("After collection 4 (minor)", 9)
    assert {detail: b["line"] for detail, b in objects(before).items()} == {
        "id=1": 2, "id=2": 2, "id=3": 4, "id=4": 5, "line 7": 7,
    }  # fmt: skip
    assert listed(before, "Remembered set") == {"id=1"}
    assert listed(before, "Unreachable") == {"id=2", "id=4"}
    assert listed(minor, "Freed") == {"id=4"}
    assert listed(minor, "Unreachable") == {"id=2"}
    assert listed(minor, "Pending finalizers") == {f"of {objects(before)['id=4']['title']}"}
    assert listed(major, "Freed") == {"id=2", "line 7"}
    assert not listed(major, "Pending finalizers")
    assert path_to(end, "id=3") == "head in <main> link"


def test_reference_counts_free_a_chain_at_once_and_leave_a_cycle(box):
    nodes = "Node = Struct.new(:id, :link)\nchain = Node.new(1, Node.new(2))\nring = Node.new(3)\n"
    draw(box, f"{nodes}ring.link = ring\nring = chain = nil\nGC.start\n", "--gc", "refcount")
    before, counted, _, detected, _ = steps_of(box)
    assert {detail: b["standing"] for detail, b in objects(before).items()} == {
        "id=1": "count 0, gen 0", "id=2": "count 1, gen 0", "id=3": "count 1, gen 0",
    }  # fmt: skip
    assert counted["title"] == "After collection 1 (by count)"
    assert (counted["line"], listed(counted, "Freed")) == (5, {"id=1", "id=2"})
    assert listed(counted, "Unreachable") == {"id=3"}
    assert detected["title"] == "After collection 2 (cycles to generation 2)"
    assert listed(detected, "Freed") == {"id=3"}


def test_each_kind_of_holder_is_named(box):
    draw(box, HOLDERS)
    step = steps_of(box)[1]
    victim = objects(step)['"victim"']["title"]
    assert {d.strip('"'): path_to(step, d) for d in objects(step) if d.startswith('"')} == {
        "own": "@own of Shelf",
        "shared": "@@shared of Shelf",
        "top": "TOP in Shelf",
        "value": "$table global [:name]",
        "captured": "block in <main> captured",
        "behind": "behind in a block that the VM holds",
        "queued": "queue in <main> [0]",
        "paused": "fiber in <main> paused",
        "victim": f"finalizer of {victim} victim",
        "argument": "argument in collect",
    }


def test_a_loop_of_temporaries_hits_no_limit(box):
    assert draw(box, "kept = []\n10_000.times { [[], [], [], []] }").returncode == 0
    before, after, *_ = steps_of(box)
    assert before["summary"] == "Allocation brought it on. Roots lead to 1 object."
    assert (after["line"], [*objects(after)]) == (2, ["0 items"])


@pytest.mark.parametrize("collector", ["generational", "mark-sweep"])
def test_what_is_shown_alive_and_freed_agrees_with_a_model(box, collector):
    """Slots are used again as the program goes on, which must not confuse one object with another."""
    dice = random.Random(collector)
    lines = ["Node = Struct.new(:id, :link)", "a = b = c = nil"]
    variables, links, expected = {}, {}, []
    for number in range(1, 61):
        new, other, changed = (dice.choice("abc") for _ in range(3))
        lines.append(f"{new} = Node.new({number}, {other})")
        links[number], variables[new] = variables.get(other), number
        if changed in variables and dice.random() < 0.5:
            lines.append(f"{changed}.link = {new}")
            links[variables[changed]] = number
        if number % 10 == 0:
            lines.append("GC.start")
            alive = set()
            for node in variables.values():
                while node and node not in alive:
                    alive.add(node)
                    node = links[node]
            expected.append([{f"id={n}" for n in group} for group in (alive, links.keys() - alive)])
            links = {node: links[node] for node in alive}
    draw(box, "\n".join(lines), "--gc", collector)
    steps = steps_of(box)
    assert [listed(step, "Unreachable") for step in steps[:-1:2]] == [dead for _, dead in expected]
    freed = [(objects(step).keys(), listed(step, "Freed")) for step in steps[1::2]]
    assert [[shown - dead, dead] for shown, dead in freed] == expected


@pytest.mark.parametrize(
    ("endless", "notice", "collections"),
    [
        ("a = []; loop { a << Object.new }", "at most 100 objects", 1),
        ("a = [Object.new] * 400; GC.start", "at most 300 references", 1),
        ("loop { GC.start }", "at most 50 collections", 50),
        ("sleep 60", "still running after 0.5 s", 1),
    ],
)
def test_a_limit_is_stated_and_the_steps_so_far_are_kept(box, endless, notice, collections):
    done = draw(box, f"GC.start\n{endless}", "--timeout", "0.5" if "sleep" in endless else "30")
    assert done.returncode == 1
    assert notice in done.stderr
    assert notice in box.read("a.heap.html")
    assert [step["moment"] for step in steps_of(box)] == ["before", "after"] * collections


def test_a_forked_child_adds_nothing_and_a_failure_is_shown(box):
    done = draw(box, 'Process.wait(fork { GC.start })\nGC.start\nraise "<boom>"')
    assert (done.returncode, done.stdout) == (0, "Wrote a.heap.html: 1 collection\n")
    assert "<boom> (RuntimeError)\nThe program ended with exit 1." in done.stderr
    assert "&lt;boom&gt; (RuntimeError)" in box.read("a.heap.html")


def test_faults_are_named_and_write_no_page(box):
    faults = {"SyntaxError": draw(box, "def ("), "replace the program": draw(box, "", "-o", "a.rb")}
    box.env["PATH"] = str(box.root)
    faults["install graphviz"] = draw(box, "")
    for words, done in faults.items():
        assert done.returncode == 2
        assert words in done.stderr
    assert not (box.root / "a.heap.html").exists()


MARKUP = 'text = { "</script><img src=x>" => "<img src=x>\\xff\\"\\n日本" }\nputs "<img>"; GC.start'


def test_the_programs_text_stays_text(box):
    draw(box, MARKUP)
    page = box.read("a.heap.html")
    assert "<img" not in page
    assert page.count("</script>") == 2
    assert not re.search(r"https?:|<link|@import", page)
    assert '"<img src=x>\\xFF"\\n日本"' in objects(steps_of(box)[0])


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_stepping_and_choosing_in_a_browser(box):
    draw(box, MARKUP)
    page = box.write("a.heap.html", box.read("a.heap.html") + READER)
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND"]
    flags += [f"--user-data-dir={box.root}/browser", "--dump-dom"]
    dom = box.execute("chromium", *flags, page.as_uri()).stdout
    assert json.loads(unquote(re.search("<title>(.*)</title>", dom)[1])) == [
        ["After collection 1 (major), on line 2"],
        ['puts "<img>"; GC.start'],
        ['text (in <main>) → Hash #1 ["</script><img src=x>"] → String #3'],
        ['["</script><img src=x>"]'],
        [],
    ]
