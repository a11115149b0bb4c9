"""The parts of the duel's widget."""
