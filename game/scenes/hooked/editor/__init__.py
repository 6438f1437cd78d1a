"""The editor of Hooked's sets."""
