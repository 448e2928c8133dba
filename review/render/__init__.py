"""Typed survey -> Markdown and exports."""
