"""The survey as it stands, for readers outside GitHub.

stitching -> tree -> article -> support, then one writer: page (HTML), word, latex or sheets.
The writers never see Markdown, only the tree, in which nothing can be live.
"""
