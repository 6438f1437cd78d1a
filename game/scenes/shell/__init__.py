"""What every screen is built from: the context, dialogs and settings."""
