"""Pictures, as inline SVG."""
