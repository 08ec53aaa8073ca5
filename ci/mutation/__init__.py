"""Mutation testing of the suite against the reference VM. See docs/mutation.md."""
