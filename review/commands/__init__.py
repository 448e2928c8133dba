"""What each command does, as functions. The command line and the Python API both call them."""
