"""The widgets, a module to each."""
