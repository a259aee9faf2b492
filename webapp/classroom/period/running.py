"""Running a plan: each of its activities sends, seats or projects."""

from webapp.classroom.changes import changes_class
from webapp.classroom.period import workshops
from webapp.classroom.period.destinations import code_of, send
from webapp.classroom.period.pausing import end_pause
from webapp.classroom.period.plans import MOST_ACTIVITIES, Activity, Plan
from webapp.classroom.period.projection import project
from webapp.classroom.seating.table_options import set_game
from webapp.classroom.seating.tables import SeatingPlan
from webapp.storage.classes import Classroom


@changes_class
def run(room: Classroom, plan: Plan, at: int = 0, turn: int = 0) -> None:
    """Start that activity and turn of a plan, which may be another than the one under way."""
    before = Plan.of(room)
    same_workshops = plan.current.rotates and (plan, at) == (before, before.at)
    if not same_workshops:
        workshops.put_away(room, before)
        plan = plan._replace(tablets=())
    plan = plan._replace(at=at, turn=turn, warned=False)
    places = plan.current.places
    shown = next((place.activity for place in places if place.kind == "projector"), None)
    project(room, code_of("lesson", shown.course.game, shown.name) if shown else "")
    if plan.current.rotates:
        plan = plan if same_workshops else workshops.set_up(room, plan)
        workshops.rotate(room, plan)
    elif (game := places[0].game) and places[0].kind == "tables":
        set_game(room, game, plan.options.get(game.name, {}))
        (seating := SeatingPlan(room)).put_away_other_games(game.name)
        seating.seat_everybody(afresh=False)
    else:
        if game:  # "Everybody plays" then means the game that the class has been learning.
            set_game(room, game, {})
        # Those who are away are sent too, so that a latecomer finds the others.
        send(room, room.pupils, places[0].sent_as)
    end_pause(room)
    room.active_plan = plan.data()


@changes_class
def run_now(room: Classroom, code: str) -> None:
    """Put an activity into the plan under way, or into a new one, and start it."""
    plan = Plan.of(room)
    if [*plan.current.codes] == [code]:
        run(room, plan, plan.at)
        return
    done = [*plan.activities[: plan.at + 1]]
    later = plan.activities[len(done) :]
    done = done[max(len(plan.activities) + 1 - MOST_ACTIVITIES, 0) :]
    run(room, plan._replace(activities=[*done, Activity([code]), *later]), len(done))
