"""Ending as a Unix tool should."""

import errno
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from fivecard.errors import FivecardError
from fivecard.text import printable


def exit_code(work: Callable[[], object]) -> int:
    """Do the work, and turn bad input, a closed pipe or Ctrl+C into an exit code with no traceback."""
    try:
        try:
            work()
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except FivecardError as error:
        print(f"fivecard: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        closed = _is_closed_pipe(error)
        # What is left unwritten would make Python complain again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if closed:
            return 141
        print(f"fivecard: {error}", file=sys.stderr)
        return 1
    return 0


def _is_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None:
        # Windows gives this number for other faults too. Only another write shows that the pipe is the cause.
        try:
            print(flush=True)
        except OSError as again:
            return again.errno in (errno.EINVAL, errno.EPIPE)
    return isinstance(error, BrokenPipeError)


def exit_at_once(work: Callable[[], object]) -> NoReturn:
    """Do the work and end the process without returning, for when the caller is Qt and would abort."""
    code = exit_code(work)
    sys.stderr.flush()
    os._exit(code)
