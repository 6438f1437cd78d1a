"""The colours that only Hooked uses."""

BOX_LIGHT = "#2A9CA6"
BOX_DARK = "#10495F"

ROD = "#9A5228"
ROPE = "#E8C98C"
ROPE_TWIST = "#A87840"
STEEL = "#D9E1E4"

GREEN_WEDGE_HUB = "#F4FFD8"
RED_WEDGE_HUB = "#4F0F1E"
RED_WEDGE_STRIPE = "#D0505A"

EVENING = "#FFD0B8"
DUSK = "#A88ABA"
"""What a Trip's scenery is multiplied by, late in the day."""
