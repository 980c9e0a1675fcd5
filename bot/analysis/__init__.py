"""Odds and simulated fights: the heavy work, done in a worker process."""
