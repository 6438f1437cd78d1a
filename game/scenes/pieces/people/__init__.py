"""People as they are shown: faces, colours, and names that tell them apart."""
