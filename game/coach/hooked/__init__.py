"""The odds and the computer anglers of Hooked."""
