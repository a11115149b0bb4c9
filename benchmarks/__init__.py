"""Speed, measured side by side in one run. The manual holds the figures and the method."""
