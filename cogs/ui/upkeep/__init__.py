"""What is done beside replies: trackers, turn cards, old messages and the bot's own steps."""
