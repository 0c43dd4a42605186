"""Plays a match of each game through the client that openapi-python-client generates."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile

from talon_client import AuthenticatedClient, Client, models
from talon_client.api.events import get_record, list_events
from talon_client.api.games import get_game, make_move
from talon_client.api.lobby import create_game
from talon_client.api.players import sign_up

VIEWS = (models.SnapszerGameView, models.ChinchonGameView)
CHECK_DEALS = Path(__file__).parents[2] / "examples" / "check_deals.py"


def check_deals(client: AuthenticatedClient, game_id: str, first: models.EventPage) -> None:
    """The example script must arrive at the cards and the dealer that the player saw."""
    record = get_record.sync(game_id, client=client)
    assert isinstance(record, (models.SnapszerRecord, models.ChinchonRecord)), record
    with NamedTemporaryFile("w") as file:
        json.dump(record.to_dict(), file)
        file.flush()
        said = subprocess.check_output([sys.executable, CHECK_DEALS, file.name], text=True)
    dealt = next(it for it in first.events if isinstance(it, (models.DealStartedEvent, models.RoundStartedEvent)))
    assert f"seat {dealt.dealer} the first dealer" in said and said.count("is right") == len(record.deals), said
    if isinstance(dealt, models.DealStartedEvent):
        places = [3, 4, 5, 9, 10] if dealt.dealer == 0 else [0, 1, 2, 7, 8]
    else:
        places = list(range(1 - dealt.dealer, 14, 2))
    assert sorted(dealt.hand) == sorted(record.deals[0][place] for place in places)


def play(client: AuthenticatedClient, request: models.SnapszerNewGame | models.ChinchonNewGame) -> None:
    view = create_game.sync(client=client, body=request)
    while isinstance(view, VIEWS) and view.status == models.Status.ACTIVE:
        if view.legal_moves:
            view = make_move.sync(view.id, client=client, body=view.legal_moves[0])
        else:
            view = get_game.sync(view.id, client=client, after=view.version, wait=30)
    assert isinstance(view, VIEWS) and view.status == models.Status.FINISHED, view
    assert isinstance(view.state, (models.SnapszerState, models.ChinchonState))
    page = list_events.sync(view.id, client=client, limit=500)
    assert isinstance(page, models.EventPage), page
    check_deals(client, view.id, page)
    print(f"Python client: {view.game} ended {view.state.scores}, and its deals were reproduced")


def main(url: str) -> None:
    credentials = sign_up.sync(client=Client(url), body=models.Naming(name="Pia"))
    assert isinstance(credentials, models.Credentials), credentials
    client = AuthenticatedClient(url, token=credentials.access_token, raise_on_unexpected_status=True)
    bots = [models.BotLevel.REGULAR]
    play(client, models.SnapszerNewGame(game="snapszer", bots=bots, entropy="árvíztűrő"))
    for pack in models.Pack:
        options = models.ChinchonOptionOverrides(pack=pack, packs=2, out_at=50)
        play(client, models.ChinchonNewGame(game="chinchon", bots=bots, options=options))


if __name__ == "__main__":
    main(sys.argv[1])
