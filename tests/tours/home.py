from game.progress.records import HighScore, Trophy


def fill_the_shelf(records):
    for number in range(12):
        nation = ("Japan", "Brazil", "Netherlands")[number % 3]
        trophy = Trophy("World Cup", nation, f"flag/{nation.lower()}", played=number % 2 == 0)
        records.add_cup(f"cup {number}", trophy)
        records.add_duel(f"duel {number}", "bottles", "medium", won=number % 3 > 0)
        records.add_high_score(f"run {number}", HighScore(9100 * number, number, number % 2 == 0))
        records.add_run(f"road {number}", 4888 - number, champion=number < 2)
        records.add_night(f"night {number}")


def tour(d):
    d.settle()
    yield "first launch"
    for card in ("bracket", "bottles", "league", "road", "caps"):
        d.hover(f"card.{card}")
        d.advance(0.3)
    d.click("shelf.cups")
    d.settle()
    yield "empty record book"
    d.click("settings")
    d.settle()
    yield "settings"
    d.click("settings.bindings")
    for page in [name for name in d.controls() if name.startswith("bindings.page.")][::-1]:
        d.click(page)
        d.settle()
        yield page
    d.click("bindings.mute.controller")
    yield "waiting for a button"
    for scene in ("bracket", "bottles", "league", "caps", "home"):
        d.click(f"nav.{scene}")
        d.settle()
        d.click("help")
        d.settle()
        yield f"help for {scene}"
    fill_the_shelf(d.app.session.records)
    d.click("nav.bottles")
    d.click("nav.home")
    d.settle()
    yield "full shelf"
    d.click("shelf.orders")
    d.settle()
    yield "full record book"
