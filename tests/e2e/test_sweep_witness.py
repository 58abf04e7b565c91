"""The sweep's witness, on a page whose truth is known."""

from random import Random

from benchmarks.sweep.asking import open_session
from benchmarks.sweep.statements import statements_of
from benchmarks.sweep.witness.witness import open_witness

PAGE = """
<style>@keyframes drift { to { color: red; margin-left: 90px } } div { position: relative }</style>
<p>Plain words</p>
<p style="-webkit-text-fill-color: navy">Filled glyphs</p>
<p><a href="/" style="text-shadow: 1px 1px gray">Shadowed link</a></p>
<svg height="24"><text y="16" fill="green">Chart label</text></svg>
<div><template shadowrootmode="open">Shadow content</template></div>
<div style="height: 30px; overflow: auto"><p style="margin-top: 200px">Inner scroll</p></div>
<div style="height: 30px; overflow: hidden"><p style="margin-top: 200px">Clipped away</p></div>
<div><span style="position: absolute; opacity: 0">Faded out</span>Same spot</div>
<p style="position: absolute; left: -999px">Far left</p>
<p hidden>Never drawn</p><p hidden>Plain words</p>
<details><summary>More</summary>Folded detail</details>
<p style="animation: drift 9s linear infinite">Restless banner</p>
<div style="position: fixed; top: 0; right: 0">Buried note<div style="position: absolute; inset: 0; background: white"></div></div>
<label><input type="checkbox" checked> Agree</label> <input aria-label="City" value="Oslo"> <button disabled>Send</button>
<input type="date">
<p style="margin-top: 2000px">Below the fold</p>
"""


async def test_the_witness_knows_what_shows_and_what_controls_hold(site):
    site.page(PAGE)
    async with open_session(site.url) as session:
        await session.page.goto(site.url)
        async with open_witness(session.page) as witness:
            testimony = await witness.testify()
    statements = statements_of(testimony, Random(1), 1000)

    def texts(kind):
        return {each.probe.text for each in statements if each.kind == kind}

    assert texts("painted text") >= {"Plain words", "Shadowed link", "Chart label", "Shadow content", "Inner scroll", "Same spot", "Below the fold"}  # fmt: skip
    assert texts("unpainted text") == {"Clipped away", "Faded out", "Far left", "Never drawn", "Folded detail"}
    assert texts("covered text") == {"Buried note"}
    assert not any('"Month"' in each.sentence for each in statements)
    assert "Restless banner" not in texts("painted text")
    assert {each.sentence for each in statements if not each.is_true} >= {
        'Expect the "Agree" checkbox to be unchecked',
        'Expect the "City" field to be empty',
        'Expect the "Send" button to be enabled',
    }
