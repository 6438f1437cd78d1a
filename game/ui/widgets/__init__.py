"""Ready-made controls. Each call draws one and declares it for the current frame."""
