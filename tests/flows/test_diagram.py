import json

from support.flow_chat import load
from turnkeeper.flows.diagram import flow_chart, sequence_chart
from turnkeeper.flows.outline import outline

FLOW = """
steps:
  - parallel:
      a: [{call: shop.stock, with: {sku: x}, fallback: warehouse, save: stock}]
      b: {needs: a, steps: [{confirm: 'Say "yes"; <b>#1</b>', else: [{handoff: Unsure}]}]}
  - if: stock.count > 0
    then: [{end: ok}]
  - phase: later
    steps: [{repeat: [{wait: restocked}], max: 2}]
"""


def flow():
    return load(FLOW)[0]["main"]


def lines(chart):
    return [line.strip() for line in chart.splitlines()]


def test_the_flow_chart_follows_every_way_through():
    chart = lines(flow_chart(flow()))
    assert [line for line in chart if "-->" in line] == [
        "start --> s1",
        's1 -->|"a"| s2',
        's2 -->|"fails"| s2_fallback',
        's2 -->|"b"| s3',
        's2_fallback -->|"b"| s3',
        's3 -->|"no"| s4',
        's3 -->|"yes"| s1_join',
        "s1_join --> s5",
        's5 -->|"true"| s6',
        's5 -->|"false"| s8',
        "s8 --> s9",
        "s9 --> s8_until",
        's8_until -->|"again"| s8',
        's8_until -->|"done"| finish',
    ]
    assert 's3{"confirm Say #34;yes#34;#59; #60;b#62;#35;1#60;/b#62;"}' in chart


def test_the_sequence_chart_shows_who_tells_whom():
    chart = lines(sequence_chart(flow()))
    expected = [
        "participant A1 as shop",
        "par a",
        "F->>A1: stock",
        "and b after a",
        "F->>O: Unsure",
        "E--)F: restocked",
    ]
    assert [line for line in chart if line in expected] == expected
    assert chart.count("end") == sum(line.split()[0] in ("par", "opt", "alt", "loop", "break") for line in chart)


def test_the_outline_is_a_plain_tree():
    parallel, choice, _ = json.loads(json.dumps(outline(flow())))
    assert [(branch["label"], branch["needs"]) for branch in parallel["children"]] == [("a", []), ("b", ["a"])]
    (then,) = choice["children"]
    assert then["children"] == [{"kind": "end", "label": "ok", "line": 6, "name": "end on line 6", "children": []}]


def test_only_an_empty_list_gets_past_a_loop_that_always_ends():
    flows, _ = load("inputs: {parts: list}\nsteps: [{for_each: parts, max: 2, steps: [end: found]}, say: None]")
    assert 's1 -->|"none"| s3' in lines(flow_chart(flows["main"]))
