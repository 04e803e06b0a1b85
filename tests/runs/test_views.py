import pytest

from research_agent.batch.runner import Plan
from research_agent.batch.views import read_views
from research_agent.domain.options import Options
from research_agent.errors import BadInput
from research_agent.runs.views import with_view

TEXT = 'thesis = "Café"\r\n[assume]\r\ngrowth = ["8%", 0.1]\r\ndiscount_rate = 0.1'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding):
    (path := tmp_path / "v.toml").write_bytes(TEXT.encode(encoding))
    options = with_view(Options(), path)
    assert (options.view["thesis"], options.paths) == ("Café", {"growth": [0.08, 0.1]})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "cannot read this view"),
        ("a = 1".encode("utf-16-le"), "save it as UTF-8"),
        (b"#" * 64_001, "at most 64 kB"),
        (b"a = " + b"[" * 30_000, "nested too deeply"),
        (b"[assume]\ngrowth = " + b"{a.a.a.a.a.a.a.a = " * 200 + b"1" + b"}" * 200, "nested too deeply"),
        (b"a" + b".a" * 2000 + b" = 1", "line 1 has a key of more than 20 dotted parts"),
        (b"\n[a" + b' . \'b\'\t."c\\"."' * 10 + b"]", "line 2 has a key of more than 20"),
        (b"x = {a" + b".a" * 20 + b" = 1}", "line 1 has a key of more than 20"),
        (b"[assume]\ngrowth = 8%", "line 2.*growth = 8%.*quotation marks"),
        ("[assume]\ngrowth =\N{NO-BREAK SPACE}0.08".encode(), "line 2.*non-breaking space"),
        (b'thesis = """open', "not valid TOML"),
        (b"[assume]\nterminal_growth = 0.05", "half a point above"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_refused_by_name(tmp_path, content, message):
    if content:
        (tmp_path / "v.toml").write_bytes(content)
    with pytest.raises(BadInput, match=f"v.toml: .*{message}"):
        with_view(Options(assume={"discount_rate": 0.05}), tmp_path / "v.toml")


def test_assume_outranks_the_view():
    view = {"assume": {"growth": [0.3], "margin": [0.2], "tax_rate": 0.1, "roe": 0.1}}
    options = with_view(Options(assume={"growth": 0.05, "tax_rate": 0.3}), view)
    assert (options.assume, options.paths) == ({"growth": 0.05, "tax_rate": 0.3, "roe": 0.1}, {"margin": [0.2]})


def test_files_are_matched_to_symbols_as_tickers_are(tmp_path):
    for name in ("brk.b.toml", "BP.L.TOML", "_CON.toml", "GONE.toml", "A.toml.txt", "._A.toml", "notes.md"):
        (tmp_path / name).write_text("")
    views = read_views(tmp_path, ["BRK-B", "BP.L", "CON", "A"], Options())
    assert (set(views.options), views.unused) == ({"BRK-B", "BP.L", "CON"}, ["A.toml.txt", "GONE.toml"])
    (tmp_path / "BRK-B.toml").write_text("")
    with pytest.raises(BadInput, match="both views of BRK-B"):
        read_views(tmp_path, ["BRK-B"], Options())


def test_a_changed_view_is_another_plan(tmp_path):
    views = [{}, *({"A": with_view(Options(), {"thesis": thesis})} for thesis in ("one", "two", "two"))]
    assert len({Plan(["A"], tmp_path, Options(), 1, False, view).key for view in views}) == 3


def test_a_views_own_dotted_keys_and_a_thesis_full_of_stops_are_read(tmp_path):
    thesis = "Cheap. Unloved. The U.S. arm grows 3.5%... " * 40
    (tmp_path / "v.toml").write_text(f'thesis = "{thesis}"\nwrong_if."price".below = 3\n# {"." * 80}')
    view = with_view(Options(), tmp_path / "v.toml").view
    assert (view["thesis"], view["limits"][0]["threshold"]) == (thesis.strip(), 3)
