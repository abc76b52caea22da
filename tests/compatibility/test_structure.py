"""What import-linter cannot state about the shape of the code."""

import ast
import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
SERVES_ONE_GAME = """
import json, sys
from tests.rest.servers import in_a_thread

with in_a_thread("sqlite:///tables.db") as client:
    client.table(1, game="unbroken")[1].move()
print(json.dumps(list(sys.modules)))
"""


def test_few_modules_lie_loose():
    assert len(list((ROOT / "gm").glob("*.py"))) <= 5


def test_frontends_import_from_few_modules():
    def module_of(parent, name):
        path = ROOT.joinpath(*parent.split("."), name)
        return f"{parent}.{name}" if path.is_dir() or path.with_suffix(".py").exists() else parent

    nodes = [node for path in (ROOT / "api").rglob("*.py") for node in ast.walk(ast.parse(path.read_text("utf-8")))]
    froms = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "gm"]
    assert 10 < len({module_of(node.module, each.name) for node in froms for each in node.names}) <= 25


def test_a_server_loads_no_evaluation_code_and_no_game_that_it_is_not_playing():
    program = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{SERVES_ONE_GAME}"
    loaded = json.loads(subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout)
    assert {name.split(".")[2] for name in loaded if name.startswith("gm.games.")} == {"unbroken"}
    assert [name for name in loaded if name.startswith(("gm.tools", "gm.testing"))] == []
