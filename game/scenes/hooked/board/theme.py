"""The colours that only Hooked uses."""

BOX_LIGHT = "#2A9CA6"
BOX_DARK = "#10495F"
