import pytest

from game.rules.nations import NATIONS, emblem_for, find_nation
from game.rules.words import folded

WORLD_CUP_2022 = """Ecuador, Netherlands, Qatar, Senegal, England, Iran, USA, Wales, Argentina,
Mexico, Poland, Saudi Arabia, Australia, Denmark, France, Tunisia, Costa Rica, Germany, Japan,
Spain, Belgium, Canada, Croatia, Morocco, Brazil, Cameroon, Serbia, Switzerland, Ghana, Portugal,
South Korea, Uruguay"""
WORLD_CUP_2026 = """Mexico, South Africa, Korea Republic, Czechia, Canada, Bosnia and Herzegovina,
Qatar, Switzerland, Brazil, Morocco, Haiti, Scotland, USA, Paraguay, Australia, Türkiye, Germany,
Curaçao, Côte d'Ivoire, Ecuador, Netherlands, Japan, Sweden, Tunisia, Belgium, Egypt, IR Iran,
New Zealand, Spain, Cabo Verde, Saudi Arabia, Uruguay, France, Senegal, Iraq, Norway, Argentina,
Algeria, Austria, Jordan, Portugal, Congo DR, Uzbekistan, Colombia, England, Croatia, Ghana,
Panama"""
EUROS_2016_TO_2024 = """Albania, Austria, Belgium, Croatia, Czech Republic, Denmark, England,
Finland, France, Georgia, Germany, Hungary, Iceland, Italy, Netherlands, North Macedonia,
Northern Ireland, Poland, Portugal, Republic of Ireland, Romania, Russia, Scotland, Serbia,
Slovakia, Slovenia, Spain, Sweden, Switzerland, Turkey, Ukraine, Wales"""


@pytest.mark.parametrize(
    ("field", "count"),
    [(WORLD_CUP_2022, 32), (WORLD_CUP_2026, 48), (EUROS_2016_TO_2024, 32)],
    ids=["2022", "2026", "euros"],
)
def test_every_nation_of_a_recent_finals_has_its_own_flag(field, count):
    assert len({find_nation(name.strip()) for name in field.split(",")} - {None}) == count


@pytest.mark.parametrize(
    ("slug", "spellings"),
    [
        ("ivory-coast", ["Cote d’Ivoire", "COTE DIVOIRE", "ivory coast"]),
        ("turkiye", ["Turkey", "Turkiye", "TÜRKİYE"]),
        ("curacao", ["Curacao", "Curaçao"]),
        ("bosnia-and-herzegovina", ["Bosnia & Herzegovina", "Bosnia–Herzegovina"]),
        ("dr-congo", ["D.R. Congo", "Democratic Republic of the Congo", "Congo, DR"]),
        ("netherlands", ["The Netherlands", "Holland"]),
        ("mexico", ["México"]),
    ],
)
def test_the_usual_spellings_find_the_flag(slug, spellings):
    assert {emblem_for(name) for name in spellings} == {f"flag/{slug}"}


def test_a_like_name_is_not_the_nation():
    assert not any(map(find_nation, ["Congo", "North Korea", "South Georgia", "Wales 2", "The"]))


def test_they_are_in_alphabetical_order():
    assert sorted(NATIONS, key=lambda nation: folded(nation.name)) == list(NATIONS)
