"""Makes docs/memo.png from the demo memo: python -m scripts.screenshot"""

import argparse
import subprocess
import sys
from pathlib import Path

from tests.fixtures.browser import NO_BROWSER, chromium, find_chromium

PICTURE = Path(__file__).parents[1] / "docs" / "memo.png"
WIDTH = 1200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=PICTURE, metavar="FILE")
    out = parser.parse_args().out
    if not find_chromium():
        raise SystemExit(f"This script {NO_BROWSER}.")
    html = subprocess.check_output(
        [sys.executable, "-m", "research_agent", "demo", "--format", "html"], encoding="utf-8"
    )
    with chromium() as browser:
        page = browser.new_page(viewport={"width": WIDTH, "height": 800}, device_scale_factor=1.5)
        page.set_content(html)
        bottom = page.evaluate("document.querySelector('#conclusion').getBoundingClientRect().bottom")
        page.screenshot(path=out, full_page=True, clip={"x": 0, "y": 0, "width": WIDTH, "height": bottom})
    print(out)


if __name__ == "__main__":
    main()
