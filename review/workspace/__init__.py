"""The only code that touches the survey folder."""
