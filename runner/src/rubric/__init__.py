"""The runner of Rubric, an executable specification of Ruby's lifecycle."""

__version__ = "0.1.0"
