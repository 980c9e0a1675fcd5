"""Plays a combatant's turn, at the table or in a simulated fight."""

from bot.analysis.tactics.abilities import SHAPE_CATCHES as SHAPE_CATCHES
from bot.analysis.tactics.abilities import Worths as Worths
from bot.analysis.tactics.abilities import answer_all as answer_all
from bot.analysis.tactics.abilities import use_ability as use_ability
from bot.analysis.tactics.turn import take_turn as take_turn
