//! Hints in games against bots, and the review of a finished game.
