"""What `rulebook serve` does besides building, so that an edit shows soon and a mistake shows at all."""
