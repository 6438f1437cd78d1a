"""Hooked: a spinner race for two to six players."""
