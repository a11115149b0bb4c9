"""What has changed between two editions."""
