"""Failures that a user can act on. Each message is one line: the cause, then the fix."""


class ReviewError(Exception):
    """The root of every expected failure."""


class InputError(ReviewError):
    """A file, option or edit is wrong. The command line exits with status 2."""


class ModelError(ReviewError):
    """The model service failed or the budget ran out. The command line exits with status 3."""
