"""Brawl: roll a d6, add Brawn, and bruise on a 4. Everyone has a turn of their own."""

from bot import sdk

TARGET = 4


class Brawler(sdk.Sheet):
    brawn: sdk.Count = 0
    grit: sdk.Count = 3
    bruises: sdk.Count = 0


class Brawl(sdk.System[Brawler]):
    id = "brawl"
    sheet_type = Brawler
    stats = (
        sdk.Option("brawn", sdk.Whole(0, 3), "Added to every roll"),
        sdk.Option("grit", sdk.Whole(1, 9), "The bruises that it takes to fall"),
    )
    modifiers = (sdk.bonus("Added to the roll"), sdk.Option("range", sdk.Distance(0, 99), "Metres"))
    damage_types = ("blunt",)
    rests = {"nap": "Clears every bruise"}

    def meters(self, sheet):
        return [sdk.Meter("Bruises", sheet.bruises, sheet.grit, "boxes", harm=True)]

    def set_meter(self, play, sheet, name, value):
        play.change(sheet, bruises=min(value, sheet.grit))

    def state(self, sheet):
        return "out cold" if self.fallen(sheet) else "bruised" if sheet.bruises else "fresh"

    def traits(self, sheet):
        return {"Brawn": "Brawn"}

    def variable(self, sheet, trait):
        return str(sheet.brawn)

    def _terms(self, play, sheet, difficulty, modifiers, against):
        """What is added to the die, and the total to reach."""
        parts = [sdk.Part("Brawn", sheet.brawn), *play.parts(sheet, modifiers, sdk.BONUS)]
        return parts, (difficulty or TARGET) + (against[0].brawn if against else 0)

    def _roll(self, play, sheet, *terms):
        parts, target = self._terms(play, sheet, *terms)
        margin = play.roll(sheet, "1d6", "Brawn", parts) - target
        return sdk.Verdict(margin >= 0, margin)

    def check(self, play, sheet, trait, difficulty, modifiers, against):
        verdict = self._roll(play, sheet, difficulty, modifiers, against)
        play.lead(f"{sheet.name} {'succeeds' if verdict else 'fails'}.", sheet)
        return verdict

    def odds(self, play, sheet, trait, difficulty, modifiers, against):
        parts, target = self._terms(play, sheet, difficulty, modifiers, against)
        totals = {face + sum(part.amount for part in parts): 1 / 6 for face in range(1, 7)}
        success = sum(chance for total, chance in totals.items() if total >= target)
        return sdk.Odds(success, totals, target=target)

    def strike(self, play, actor, target, weapon, modifiers):
        hit = self._roll(play, actor, None, modifiers, None)
        play.lead(f"{actor.name} {'hits' if hit else 'misses'} {target.name}.", actor, target)
        if hit:
            play.landed(target, actor, weapon, kind="blunt")
            sdk.actions.damage(play, target, 1, "blunt", {}, actor)
        else:
            play.missed(target, actor, weapon)

    def initiative(self, play, members, modifiers):
        return (members[0].brawn,)


GAME = Brawl
