"""Controls, and how mouse and key events reach them."""
