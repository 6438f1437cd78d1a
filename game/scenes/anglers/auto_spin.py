"""Auto-spin belongs to an angler, so that an adult's does not take a child's spin."""

from msgspec.structs import replace

from game.scenes.shell.context import Context
from game.storage.anglers.roster import Angler


def spins_alone(ctx: Context, angler: Angler | None) -> bool:
    """A guest, and an angler who has not chosen, follow the setting."""
    own = angler.auto_spin if angler else None
    return ctx.settings.auto_spin if own is None else own


def toggle_auto_spin(ctx: Context, angler: Angler | None) -> None:
    on = not spins_alone(ctx, angler)
    if angler:
        ctx.library.anglers.change(
            lambda roster: roster.edit(angler, replace(angler, auto_spin=on))
        )
    else:
        ctx.change(auto_spin=on)
