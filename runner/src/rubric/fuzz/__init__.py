"""The differential fuzzer: random programs, judged against the reference VM."""
