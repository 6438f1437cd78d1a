"""Where the bundled assets and the player's own folder are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent

# A wheel or a frozen program carries the assets inside the package; a checkout has them beside it.
ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"


def user_folder() -> Path:
    """The folder for saves, settings and sets. `TACKLE_BOX_HOME` overrides the platform's."""
    if chosen := os.environ.get("TACKLE_BOX_HOME"):
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("tackle-box", appauthor=False)
