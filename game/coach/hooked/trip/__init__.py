"""The computer anglers, hints and marks of the Trip."""
