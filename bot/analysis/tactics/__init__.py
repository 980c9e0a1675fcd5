"""Plays a combatant's turn, at the table or in a simulated fight."""

from bot.analysis.tactics.abilities import SHAPE_CATCHES as SHAPE_CATCHES
from bot.analysis.tactics.lore import Lore as Lore
from bot.analysis.tactics.lore import Worths as Worths
from bot.analysis.tactics.lore import answer_all as answer_all
from bot.analysis.tactics.turn import MOST_STEPS as MOST_STEPS
from bot.analysis.tactics.turn import keep_moving as keep_moving
from bot.analysis.tactics.turn import precedence as precedence
from bot.analysis.tactics.turn import step as step
from bot.analysis.tactics.turn import take_turn as take_turn
