"""An installed copy carries its prompts and its demo, and needs nothing from the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# The dependencies and the build backend come from the test environment, so pip needs no network.
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir", "--disable-pip-version-check"]


def run(*command: str | Path, cwd: Path, **settings: str) -> str:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("RESEARCH_", "OPENAI_"))}
    environment = inherited | {"PYTHONUTF8": "1"} | settings
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder: Path) -> str:
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", folder, ROOT, cwd=folder)
    (built,) = folder.glob("*.whl")
    return str(built)


def git_url(_: Path) -> str:
    if not (ROOT / ".git").exists():
        pytest.skip("there is no .git here to install from")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_runs_the_demo_outside_the_checkout(source, tmp_path):
    site = tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", *OFFLINE, "--target", site, source(tmp_path), cwd=tmp_path)
    # PYTHONPATH is searched before the editable install.
    settings = {"PYTHONPATH": str(site), "RESEARCH_AGENT_HOME": str(tmp_path / "home")}

    where = "from research_agent.settings import bundled; print(bundled('prompts'))"
    prompts = Path(run(sys.executable, "-c", where, cwd=tmp_path, **settings).strip())
    assert prompts.is_relative_to(site / "research_agent")
    assert {"writer.md.jinja", "read.md.jinja", "repair.md.jinja"} <= {path.name for path in prompts.iterdir()}

    memo = run(site / "bin" / "research-agent", "demo", "--format", "md", cwd=tmp_path, **settings)
    assert "QUILL" in memo
    assert "fictional" in memo
