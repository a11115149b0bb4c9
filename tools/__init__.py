"""What the tests and the benchmarks both need. None of it is installed."""
