"""Terrain, road pieces, mines and lures."""

from collections.abc import Iterator

from snowcastle.i18n import tr
from snowcastle.rules.defender.content import Brood
from snowcastle.ui.almanac.contents import Actor, Entry, duration, still
from snowcastle.ui.defender import icons
from snowcastle.ui.defender.almanac.pictures import Pictures
from snowcastle.ui.defender.play import cards, wording


def land(art: Pictures) -> Iterator[Entry]:
    for name, terrain in art.content.terrain.items():
        picture = [Actor(still(art.frame(f"defender_tiles/{terrain.sprite or name}")))]
        icon = art.frame(icons.of_terrain(art.content, name))
        yield Entry(tr(terrain.title), tr(terrain.about), icon, picture)


def pieces(art: Pictures) -> Iterator[Entry]:
    """The rare ones first."""
    content, rules = art.content, art.content.rules
    locks = {name: row for row in content.blueprints.values() for name in row.pieces}
    for name, piece in (content.rare_pieces | content.pieces).items():
        rare = name in content.rare_pieces
        figures = {
            tr("Price"): piece.cost and _gold(piece.cost),
            tr("Cooldown"): duration(piece.cooldown_seconds),
            tr("Ways to lay it"): len(piece.layouts),
            tr("Goblins"): piece.camp and _pack_size(rules.camp),
            tr("Blueprint"): name in locks and tr(locks[name].title),
        }
        tip = tr("A rare tile. One is dealt now and then, and is free to lay.") * rare
        if piece.camp:
            tip = tr("After {waves} waves it is a war camp.").format(
                waves=rules.war_camp.after_bursts
            )
            tip += " " + wording.about_war_camp(content)
        icon_of = icons.of_rare_piece if rare else icons.of_piece
        icon = "defender/tent" if piece.camp else icon_of(content, name)
        yield Entry(tr(piece.title), tr(piece.about), art.frame(icon), art.tile(name), figures, tip)


def mods(art: Pictures) -> Iterator[Entry]:
    content, rules, mines = art.content, art.content.rules, art.content.rules.mines
    fronts = tr("With {count} separate roads of {tiles} tiles")
    yield Entry(
        tr(cards.MINE.title),
        wording.about_card(content, cards.MINE),
        art.icon("mine"),
        [art.actor("defender_board/mine_iron")],
        {
            tr("The first costs"): _gold(mines.cost),
            tr("Ore in a haul"): mines.haul,
            fronts.format(count=mines.branches, tiles=mines.branch_tiles): f"+{mines.branch_bonus}",
            tr("In Continuous, a haul every"): duration(mines.seconds),
        },
        tr("In Battlefield it pays after each wave."),
    )
    yield Entry(
        tr(cards.LURE.title),
        wording.about_card(content, cards.LURE),
        art.icon("lure"),
        [art.actor("defender_board/lure")],
        {tr("Price"): _gold(rules.lure_cost), tr("Goblins"): _pack_size(rules.lure)},
    )


def _gold(amount: int) -> str:
    return tr("{gold} gold").format(gold=amount)


def _pack_size(pack: Brood) -> str:
    return tr("{count}, +{more} a wave").format(count=pack.count, more=pack.count_per_wave)
