import errno
import io
import sys

import pytest

from fivecard.cli.ending import exit_code


class Output(io.FileIO):
    """A file whose writes fail with this error number, if one is given."""

    def __init__(self, path, number):
        super().__init__(path, "w")
        self.number = number

    def write(self, data):
        if self.number:
            raise OSError(self.number, "cannot write")
        return super().write(data)


def write():
    print("As Ks Qs Js Ts")


def fail():
    raise OSError(errno.EINVAL, "some other fault")


@pytest.mark.parametrize(
    ("platform", "number", "work", "code", "message"),
    [
        ("linux", errno.EPIPE, write, 141, ""),
        ("win32", errno.EPIPE, write, 141, ""),
        ("win32", errno.EINVAL, write, 141, ""),
        ("linux", errno.EINVAL, write, 1, "cannot write"),
        ("win32", errno.ENOSPC, write, 1, "cannot write"),
        ("win32", None, fail, 1, "some other fault"),
    ],
)
def test_only_a_closed_pipe_ends_quietly(tmp_path, capsys, platform, number, work, code, message):
    output = io.TextIOWrapper(Output(tmp_path / "out", number), encoding="utf-8")
    with output, pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", output)
        patch.setattr(sys, "platform", platform)
        assert exit_code(work) == code
    assert capsys.readouterr().err.partition("] ")[2].strip() == message
