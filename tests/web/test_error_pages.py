"""What an error says to somebody at a browser."""

from serving import routes_of


def test_no_error_page_names_a_game_as_a_program_would(server, player):
    paths = [path for method, path in routes_of(server, "{game}") if method == "GET"]
    addresses = [path.replace("{game}", game) for path in paths for game in ("squares", "snap")]
    answers = [player.get(each) for each in [*addresses, "/friends/new?game=poker"] if "/api/" not in each]
    errors = [answer.json()["error"] for answer in answers if answer.is_client_error]
    assert len(errors) > 5 and not [error for error in errors if "headsup" in error]
