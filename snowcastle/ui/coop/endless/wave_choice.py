"""The two next waves: a signpost for each in front of the keep, and a card for each at the top."""

from collections import Counter

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import shortened, text_width
from snowcastle.render.hud import Box
from snowcastle.rules.coop.endless.state import WaveChoice
from snowcastle.rules.coop.messages import RewardWon, WaveChosen
from snowcastle.ui.coop.endless.words import reward_words
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.timed_effects import TimedEffects

_WIDTH, _HEIGHT, _TOP = 150, 50, 3
_COLOURS = colours.MINT, colours.AMBER
_BOARD_HEIGHT, ICON_HEIGHT = 27, 19


def answer(stage: PlayContext, timed: TimedEffects, event: object) -> None:
    if isinstance(event, WaveChosen):
        x, y = stage.game.rules.endless.signposts[event.side].at
        timed.ripple((x, y), 36, _COLOURS[event.side])
        stage.sound("card_pick", x)
    elif isinstance(event, RewardWon):
        words, icon = reward_words(stage.game.content, event.reward)
        picture = stage.app.sprites[icon_of(stage.app.sprites, icon)]
        stage.arena_view.particles.puff(picture, 0, 40, velocity=(0, -10), life=2.5)
        stage.arena_view.particles.label(words, 0, 62, colours.CREAM)
        stage.app.audio.play("power_up")


def draw_signposts(stage: PlayContext) -> None:
    game, world = stage.game, stage.app.world
    for side, choice in enumerate(game.state.endless.choices or ()):
        (x, y), chosen = game.rules.endless.signposts[side].at, side == game.state.endless.chosen
        world.sprite(f"gifts/signpost_{side}", x, y, glow=chosen)
        icon = icon_of(world.sprites, reward_words(game.content, choice.reward)[1])
        frame = world.sprites[icon].frames[0]
        frame = frame._replace(anchor_x=frame.width // 2, anchor_y=frame.height // 2)
        world.sprite(frame, x, y - ICON_HEIGHT, glow=chosen, depth=y + 0.5)
        if chosen:
            world.ring(x, y, 14, 8, _COLOURS[side], thickness=2)
            hop = stage.seconds % 0.8 < 0.4
            world.centred("ui/heart", x, y - _BOARD_HEIGHT - 10 - hop)


def cards_box(stage: PlayContext) -> Box | None:
    if stage.game.state.endless.choices is None:
        return None
    width = 2 * _WIDTH + text_width(tr("or"), "big") + 14
    return Box((stage.app.hud.width - width) // 2, _TOP, width, _HEIGHT)


def draw_cards(stage: PlayContext) -> None:
    box, endless = cards_box(stage), stage.game.state.endless
    if box and endless.choices:
        for side, choice in enumerate(endless.choices):
            card = box._replace(x=box.x + side * (box.width - _WIDTH), width=_WIDTH)
            _draw_card(stage, card, side, choice)
        hud, middle = stage.app.hud, box.centre[0]
        hud.text(tr("or"), middle, box.y + 12, colours.SNOW, "big", "centre", outline=colours.INK)


def _draw_card(stage: PlayContext, box: Box, side: int, choice: WaveChoice) -> None:
    hud, game = stage.app.hud, stage.game
    chosen, left, room = side == game.state.endless.chosen, box.x + 5, _WIDTH - 10
    widgets.panel(hud, box, _COLOURS[side] if chosen else colours.DUSK, snow=False)
    note = tr("Next!") if chosen else tr("Use its signpost")
    title = shortened(tr(game.rules.endless.signposts[side].title), room - text_width(note) - 4)
    hud.text(title, left, box.y + 5, _COLOURS[side])
    hud.text(
        note, box.right - 5, box.y + 5, colours.CREAM if chosen else colours.LILAC, align="right"
    )
    roster: Counter[str] = Counter()
    for subwave in choice.wave.subwaves:
        for group in subwave.groups:
            roster[group.enemy] += group.total
    for index, (enemy, count) in enumerate(roster.items()):
        x = left + index * min(34, room // len(roster))
        hud.centred(f"enemies/{enemy}.icon", x + 5, box.y + 20)
        if game.content.enemies[enemy].boss:
            hud.text("!", x + 14, box.y + 18, colours.CORAL)
        else:
            hud.text(str(count), x + 13, box.y + 18)
    words, icon = reward_words(game.content, choice.reward)
    plate = Box(left, box.y + 29, 20, 18)
    widgets.rounded(hud, plate, colours.DUSK)
    hud.centred(icon_of(hud.sprites, icon), *plate.centre)
    hud.text(tr("Reward"), left + 24, box.y + 30, colours.LILAC)
    hud.text(shortened(words, room - 24, "body"), left + 24, box.y + 38, colours.CREAM, "body")
