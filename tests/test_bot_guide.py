"""Each example in the guide to bots works as a file of its own, with the commands below it."""

import re
from pathlib import Path

import pytest

from fivecard.cli import arena
from fivecard.games.draw.exploit.arena import entrant_named
from fivecard.games.draw.exploit.real_deck import counts_exactly

GUIDE = (Path(__file__).parents[1] / "docs" / "bots.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n# (\S+)\n([^`]*)```\n\n```\n([^`]*)```", GUIDE)


def test_every_example_has_a_name_and_commands_and_the_first_is_ten_lines():
    assert len(EXAMPLES) == GUIDE.count("```python")
    assert len([line for line in EXAMPLES[0][1].splitlines() if line]) <= 10


@pytest.mark.parametrize(("file", "code", "commands"), EXAMPLES, ids=[each[0] for each in EXAMPLES])
def test_an_example_runs_alone(run, tmp_path, monkeypatch, file, code, commands):
    def only_check(work, *flags):
        """Measuring a Draw function in full takes a minute."""
        print(work.args[0], "ok" if counts_exactly(entrant_named(work.args[0])) else "")

    monkeypatch.chdir(tmp_path)
    Path(file).write_text(code)
    for command in commands.splitlines():
        words = re.sub(r"(--matches|--rounds) \d+", r"\1 2", command).split()[1:]
        name = next(word for word in words if word.startswith(f"{file}:"))
        if words[0] == "play":
            done = run(*words, "--terminal", "--deal", 7, stdin="call\npat\ncheck\ncall\n")
            assert "failed" not in done.out + done.err and name.partition(":")[2] in done.out
        elif "draw" in words:
            monkeypatch.setattr(arena, "_run", only_check)
            assert (done := run(*words)).out == f"{name} ok\n"
        else:
            assert name in (done := run(*words, "--balance", 12)).out
        assert done.code == 0
