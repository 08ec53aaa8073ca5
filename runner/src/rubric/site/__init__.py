"""The static site that `rubric report` writes."""
