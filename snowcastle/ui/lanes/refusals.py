"""The words for each reason that the rules give for refusing a command."""

from snowcastle.i18n import N_, tr
from snowcastle.rules.engine.clock import clock
from snowcastle.rules.lanes.content import LanesContent
from snowcastle.rules.refusal import Refusal
from snowcastle.ui.lanes.roster import team_name

WORDS = {
    "army_full": N_("An army holds {most} of a kind."),
    "bad_input": N_("A stick only goes from -1 to 1."),
    "behind_sentries": N_("Not behind the sentries."),
    "best_owned": N_("You have the best."),
    "bots_seat": N_("A bot has this seat."),
    "cannot_carry": N_("You can carry {most} at most."),
    "hearth_whole": N_("The hearth needs no repair."),
    "knocked_out": N_("Your hearth is out."),
    "lane_resting": N_("This lane can freeze again in {seconds} s."),
    "match_begun": N_("The match has begun."),
    "match_over": N_("The match is over."),
    "no_capsules": N_("No capsules."),
    "no_mines": N_("No mines."),
    "no_such_lane": N_("There is no such lane."),
    "no_such_seat": N_("There is no such seat."),
    "no_such_team": N_("There is no such team."),
    "no_such_ware": N_("That stall sells no such thing."),
    "not_at_stalls": N_("Walk to the stalls to buy."),
    "not_charged": N_("Kill at the front to charge it."),
    "not_in_warm_up": N_("On sale once the match starts."),
    "on_sale_later": N_("On sale from {time}."),
    "repairing": N_("Repairs are under way."),
    "respawning": N_("Wait until you are back."),
    "seat_taken": N_("Someone has this seat."),
    "stall_wrapped": N_("Stand at this stall to unwrap it."),
    "team_full": N_("{team} is full."),
    "tome_read": N_("Your team has read it all."),
    "too_dear": N_("You need {need} more gold."),
    "too_many_mines": N_("{most} mines at most, laid or carried."),
    "too_many_people": N_("{most} people can play at most."),
    "weapon_in_hand": N_("It is in your hands."),
}


def words(content: LanesContent, refusal: Refusal) -> str:
    places = dict(refusal.arguments)
    if "team" in places:
        places["team"] = team_name(content, int(places["team"]))
    if "seconds" in places:
        places["time"] = clock(float(places["seconds"]))
    return tr(WORDS[refusal.code]).format(**places)
