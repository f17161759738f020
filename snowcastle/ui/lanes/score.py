"""The running score of a match that is played in rounds, in words."""

from snowcastle.i18n import tr
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.ui.lanes.roster import team_name


def score_line(game: LanesGame) -> str:
    score = " - ".join(
        f"{team_name(game.content, team.number)} {team.rounds_won}" for team in game.state.teams
    )
    return tr("{score}. First to {rounds} wins.").format(
        score=score, rounds=game.content.rounds_to_win
    )


def winner_title(game: LanesGame) -> str:
    assert game.state.winner is not None
    title = tr("{team} wins!") if game.is_decided else tr("{team} takes round {number}!")
    return title.format(team=team_name(game.content, game.state.winner), number=game.state.round)
