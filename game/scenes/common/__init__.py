"""What every screen is built from: the context, dialogs, help, settings and shared pictures."""
