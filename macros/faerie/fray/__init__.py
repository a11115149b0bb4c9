"""The parts of the fray's widget."""
