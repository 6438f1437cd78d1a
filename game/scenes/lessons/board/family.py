"""The family: portraits, boats and the Family Card."""

from game.engine.lessons.sets import FamilyMember
from game.engine.lessons.words import species_name
from game.engine.words import label
from game.scenes.common.fish import fish
from game.ui.render.art import art, has_art
from game.ui.render.pen import Sheet
from game.ui.render.shapes import flat, plate, shadowed
from game.ui.render.sprites import Sprite, cached
from game.ui.render.text import text
from game.ui.theme import BROWN, INK, MINT, PAPER, RED

FAMILY_CARD = (440, 380)


def likeness(member: str) -> str:
    """Whose portrait and boat to draw. A member of a player's own set may be a guest."""
    return member if has_art(f"boat-{member}") and has_art(f"portrait-{member}") else "guest"


def portrait(member: str, size: float) -> Sprite:
    return art(f"portrait-{likeness(member)}", size)


def boat(member: str, mirror: bool = False) -> Sprite:
    return shadowed(art(f"boat-{likeness(member)}", 268, mirror), 2)


@cached
def family_card(member: FamilyMember) -> Sprite:
    w, h = FAMILY_CARD
    sheet = Sheet(w, h, pad=12)
    sheet.put(plate(w, h, "#FFFDF2", PAPER, radius=22, lip=6, shadow=3), (0, 0), "topleft")
    sheet.put(portrait(member.id, 160), (96, 92))
    sheet.put(text(label(member.name, member.id), 54, width=w - 204), (188, 76), "left")
    sheet.put(text("wants exactly", 26, BROWN, body=True, width=w - 204), (190, 126), "left")
    count = len(member.goal)
    columns, rows = min(3, count), -(-count // 3)
    wide, tall = round((w - 28) / columns) - 8, round(180 / rows) - 6
    for n, (species, wanted) in enumerate(member.goal.items()):
        x, y = 18 + n % 3 * (wide + 8), 182 + n // 3 * (tall + 6)
        cell = sheet.put(flat(wide, tall, MINT, 14), (x, y), "topleft")
        picture = fish(species, wide - 6, tall - 40 - 10 * (rows == 1))
        sheet.put(picture, (cell.centerx, cell.centery - 18), alpha=1 if wanted else 0.45)
        words = f"{wanted or 'No'} {species_name(species)}"
        line = text(
            words, 32 if rows == 1 else 24, INK if wanted else RED, width=wide - 8, fixed=True
        )
        sheet.put(line, (cell.centerx, cell.bottom - (26 if rows == 1 else 18)))
    return sheet.sprite()
