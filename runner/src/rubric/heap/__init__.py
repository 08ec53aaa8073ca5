"""The page that steps through the collections of a program."""
