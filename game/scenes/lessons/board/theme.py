"""The colours that only Fishing Lessons uses."""

BOX_LIGHT = "#D9704E"
BOX_DARK = "#6A2040"
