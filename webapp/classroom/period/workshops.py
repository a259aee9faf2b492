"""Workshops that rotate: the pupils move, and the tablets stay where they are."""

from collections.abc import Sequence

from webapp.classroom.changes import changes_class
from webapp.classroom.period.destinations import send
from webapp.classroom.period.plans import Plan
from webapp.classroom.pupils import roster
from webapp.classroom.pupils.groups import kept_groups
from webapp.classroom.seating.table_options import set_game
from webapp.classroom.seating.tables import SeatingPlan
from webapp.storage.classes import Classroom, Pupil


@changes_class
def set_up(room: Classroom, plan: Plan) -> Plan:
    """Share the pupils out among the workshops, and the tablets among those that need them."""
    here, screens = [pupil for pupil in room.pupils if not pupil.absent], _on_screen(plan)
    for team, members in enumerate(_shared_out(room, here, len(plan.current.codes))):
        for pupil in members:
            pupil.team = team
    tablets = [
        (str(pupils[0].device), screens[number % len(screens)], [pupil.id for pupil in pupils])
        for number, pupils in enumerate(roster.by_device(roster.present(room)))
    ]
    return plan._replace(tablets=tablets)


@changes_class
def rotate(room: Classroom, plan: Plan) -> None:
    """Put each workshop's pupils on its tablets, and send everybody to their workshop."""
    for pupil in roster.present(room):
        roster.free_name(pupil)
    for number, place in enumerate(plan.current.places):
        pupils, devices = members(room, plan, number), _devices(room, plan, number)
        for device, sharers in zip(devices, _shared_out(room, pupils, len(devices)), strict=True):
            for pupil in sharers[: roster.MOST_ON_A_DEVICE]:
                roster.put_on_device(pupil, device)
        if place.kind == "tables" and place.game:
            SeatingPlan(room).put_away_other_company(pupils, place.game.name)
        _send(room, plan, number, pupils)


@changes_class
def put_away(room: Classroom, plan: Plan) -> None:
    """Each tablet goes back to those who had it, and takes any latecomer for whom it has room."""
    if not any(pupil.team is not None for pupil in room.pupils):
        return
    owners = {number: device for device, _, numbers in plan.tablets for number in numbers}
    late = [pupil for pupil in roster.present(room) if pupil.id not in owners]
    for pupil in roster.present(room):
        roster.free_name(pupil)
    devices = _devices(room, plan)
    for pupil in room.pupils:
        pupil.team = None
        if owners.get(pupil.id) in devices and not pupil.absent:
            roster.put_on_device(pupil, owners[pupil.id])
    for pupil in late:
        _give_a_tablet(pupil, devices)


@changes_class
def move(pupil: Pupil, workshop: int | None) -> None:
    """To a workshop, or with None out of the room."""
    room, plan = pupil.room, Plan.of(pupil.room)
    roster.free_name(pupil)
    pupil.absent, pupil.team = workshop is None, None
    if workshop is not None:
        _give_a_tablet(pupil, _devices(room, plan, workshop))
        _join(pupil, plan, workshop)


@changes_class
def note_arrival(pupil: Pupil) -> None:
    """Whoever takes a workshop's tablet joins that workshop. A new tablet joins its pupil's."""
    room, plan = pupil.room, Plan.of(pupil.room)
    pupil.absent = False
    if not plan.current.rotates:
        return
    workshop = next((one for device, one, _ in plan.tablets if device == pupil.device), None)
    if workshop is None:
        own, screens = plan.workshop_of(pupil.team or 0), _on_screen(plan)
        workshop = own if own in screens else screens[0]
        tablets = [*plan.tablets, (str(pupil.device), workshop, [])]
        room.active_plan = plan._replace(tablets=tablets).data()
    _join(pupil, plan, max(workshop, 0))


def members(room: Classroom, plan: Plan, workshop: int) -> list[Pupil]:
    return [
        pupil
        for pupil in roster.by_name(room.pupils)
        if pupil.team is not None and plan.workshop_of(pupil.team) == workshop
    ]


def _join(pupil: Pupil, plan: Plan, workshop: int) -> None:
    pupil.team = (workshop - plan.turn) % len(plan.current.codes)
    _send(pupil.room, plan, workshop, [pupil])


def _send(room: Classroom, plan: Plan, workshop: int, pupils: Sequence[Pupil]) -> None:
    place = plan.current.places[workshop]
    send(room, pupils, place.sent_as)
    if place.kind == "tables" and place.game:
        set_game(room, place.game, plan.options.get(place.game.name, {}))
        SeatingPlan(room).seat_workshop(pupils)


def _on_screen(plan: Plan) -> list[int]:
    """The workshops that need tablets. With none, the tablets wait at -1."""
    return [number for number, place in enumerate(plan.current.places) if place.on_screen] or [-1]


def _devices(room: Classroom, plan: Plan, workshop: int | None = None) -> list[str]:
    devices = (device for device, its, _ in plan.tablets if workshop in (None, its))
    return [device for device in devices if not roster.is_in_another_class(device, room)]


def _give_a_tablet(pupil: Pupil, devices: Sequence[str]) -> None:
    def sharers(device: str) -> int:
        return sum(other.device == device for other in pupil.room.pupils)

    if (device := min(devices, key=sharers, default=None)) and roster.has_room(device):
        roster.put_on_device(pupil, device)


def _shared_out(room: Classroom, pupils: Sequence[Pupil], count: int) -> list[list[Pupil]]:
    """Even parts. Those who are a kept group, or share a tablet, are next to each other."""
    groups = [*kept_groups(room), *roster.by_device(room.pupils), roster.by_name(room.pupils)]
    order = [*dict.fromkeys(pupil for group in groups for pupil in group if pupil in pupils)]
    return [order[len(order) * n // count : len(order) * (n + 1) // count] for n in range(count)]
