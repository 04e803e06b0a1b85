from tests.fixtures.users_files import DEMAND

TABLE = "| (In millions) | 2025 | 2024 |\n|---|---|---|\n| Sales | 8,400 | 7,000 |\n| Costs | 5,040 | 4,410 |"


def quoted(cli, tmp_path, unit):
    sums = [
        f"Quillwhistle's sales of valves in region {number} rose to ${number},400{unit}, on demand."
        for number in range(1, 13)
    ]
    rise = DEMAND.replace("grew 14%", f"grew to $8,400{unit}")
    (tmp_path / "report.md").write_text(
        "\n\n".join(["# Results for the year ended December 31, 2025", rise, TABLE, " ".join(sums)])
    )
    lines = cli("memo", "QUILL", "--doc", tmp_path / "report.md").stdout.splitlines()
    return [line for line in lines if line.startswith("- ") and ",400" in line and "report.md" in line]


def test_a_quotation_whose_report_leaves_the_scale_out_is_given_it(market, cli, tmp_path):
    bare, whole = quoted(cli, tmp_path, ""), quoted(cli, tmp_path, " million")
    assert bare and all("amounts in millions" in line for line in bare)
    assert whole and not any("amounts in" in line for line in whole)
