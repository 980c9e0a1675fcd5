"""Treating the wounded: one check, which ends bleeding, infection and dying."""

from bot.sdk import Action, Play, Refusal, Values, actions, aim, conditions, names
from bot.systems.d6 import effort, skills
from bot.systems.d6.sheet import Creature
from bot.systems.d6.tables import Care, book_of

TREAT = Action("treat", "Check First Aid to end bleeding, infection and dying", "optional")


def treat(play: Play[Creature], carer: Creature, patient: Creature, modifiers: Values) -> None:
    """Treat a patient. The carer rolls the best of the skills that the wound level allows."""
    book = book_of(play)
    curable = [name for name, ailment in book.ailments.items() if ailment.treated]
    if not (ills := [name for name in curable if patient.has(name)]):
        raise Refusal(
            f"{patient.name} is not {names.either(curable)}. Wounds mend with /rest or /heal."
        )
    if patient.id != carer.id:
        aim.require_reach(play, carer, patient, modifiers)
    care = next((h.care for h in book.hardships_at(patient.level) if h.care), Care())
    skill = max(care.skills, key=lambda name: skills.rating(book, carer, name).code.size)
    usual = play.rules["care-difficulty"] + care.steps * play.rules["care-step"]
    difficulty = modifiers.get("difficulty", usual)
    effort.spend(play, carer, modifiers)
    play.lead(f"{carer.name} treats {patient.name}.", carer, patient)
    if actions.check(play, play[carer.id], skill, difficulty, modifiers, None):
        for name in ills:
            conditions.remove(play, patient, name)
