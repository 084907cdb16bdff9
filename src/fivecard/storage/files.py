"""Where data lives, and how a file is read, replaced or set aside safely."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from fivecard.errors import FileError
from fivecard.text import printable


def data_folder() -> Path:
    if override := os.environ.get("FIVECARD_HOME"):
        return Path(os.path.expanduser(override))  # noqa: PTH111  # Path's own raises for an unknown user.
    import platformdirs

    return platformdirs.user_data_path("fivecard", appauthor=False)


def cause(error: Exception) -> str:
    """Why something failed, without the error number and path that Python adds."""
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)


def read_text(path: Path, limit: int) -> str:
    """A small text file as an editor may have saved it: UTF-8 with or without a BOM, or UTF-16 with one."""
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise FileError(f"It is larger than {limit // 1_000_000} MB.")
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise FileError("It is not UTF-8 text.") from None


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever goes wrong, the file is either as it was or whole."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".fivecard-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        if target.is_file():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's own cache. Network folders refuse the full one.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def set_aside_files(path: Path) -> list[Path]:
    """What `set_aside` has made of this file, the oldest first."""
    return sorted(path.parent.glob(f"{path.stem}-damaged-*{path.suffix}"))


def set_aside(path: Path, *companions: str) -> str:
    """Rename a damaged file, with any that share its name plus one of these endings. Gives the new name."""
    aside = path.with_stem(f"{path.stem}-damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}")
    for ending in companions:
        if (companion := Path(f"{path}{ending}")).exists():
            companion.rename(f"{aside}{ending}")
    path.rename(aside)
    return printable(str(aside))
