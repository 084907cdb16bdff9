"""A move waits for the disk, so the window stores none of its own while cards are in flight."""

from fivecard.desktop.tables.scene_view import SceneView
from fivecard.session.session import Session


def test_the_computers_move_is_stored_only_once_the_table_is_at_rest(sit, monkeypatch):
    player, answers, left = sit("draw", 7, "caller"), [False, True, True], []
    monkeypatch.setattr(SceneView, "moving", property(lambda view: bool(answers) and answers.pop()))
    record = Session.record
    monkeypatch.setattr(Session, "record", lambda *a, **k: (left.append(len(answers)), record(*a, **k))[1])
    player.area.controller.play("raise")
    player.wait()
    assert left[0] == 3 and set(left[1:]) == {0}
