from itertools import product

import pytest

from flows.wording.profanity import is_risky, is_rude, is_rude_code, is_rude_name

RUDE = """
    Fuck, motherFUCKER, Holy shit!, sh1t, $hit, a$$, b!tch, f u c k, S.H.I.T., fuuuuck, asssss,
    f*ck off, sh*t, Fück, ｆｕｃｋ, Big Dick Energy, dickhead, Wankers, p0rn, Sex on the beach,
    blow job, n1gger, faggots, KKK, Retarded, big_tits, cunt69, Scunthorpe cunt, fu\u200bck
"""
INNOCENT = """
    Scunthorpe, Dickens, Cassie, Hancock, Cocktail Sausages, Shotski, Dick, Dick Van Dyke,
    Moby-Dick, Yamashita, Kshitij, Shital, Nazir, Phuc, Fukuda, Fanny, Essex, Penistone, Titus,
    Analysis, Therapist, Grapes, Raccoons, Spices, Shiitake, Assassins, Bass, Peacocks, Cucumber,
    Maine Coon, Sniggering, Nigeria, Pakistan, Room 455, Yes!, It's hit or miss, The pen is blue,
    Spic & Span,
    Root Beer, Glue Guns, Heroine, Weeds, Burgundy, Ginger, Margarita, Brandy, Rappers, 寿司, A4s
"""
POLICED = "Cold Beer, Shotguns, Cigarettes, Cocaine, Nazis, Strip Clubs, AK-47, v0dka, Weed"


def listed(texts):
    return [text.strip() for text in texts.split(",")]


@pytest.mark.parametrize("text", listed(RUDE))
def test_rude_words_are_caught_through_light_disguises(text):
    assert is_rude(text)
    assert is_risky(text)


@pytest.mark.parametrize("text", [*listed(INNOCENT), ""])
def test_innocent_words_and_real_names_are_spared(text):
    assert not is_rude(text)
    assert not is_risky(text)


@pytest.mark.parametrize("text", listed(POLICED))
def test_topics_that_carriers_police_are_risky_but_not_rude(text):
    assert is_risky(text)
    assert not is_rude(text)


@pytest.mark.parametrize("code", ["FCKR", "KKKK", "SHTS", "CNTS", "BTCH", "NGGR", "XFCK", "wtfx"])
def test_codes_that_read_as_rude_are_caught(code):
    assert is_rude_code(code)


def test_most_codes_are_left_to_use():
    codes = ["".join(letters) for letters in product("BCFGKNRSTX", repeat=4)]
    assert not is_rude_code("KXQZ")
    assert sum(map(is_rude_code, codes)) < len(codes) / 10


@pytest.mark.parametrize("name", ["Dick Smith", "dick jones", "Andy Dick", "Greg Dyke", "Dick"])
def test_a_rude_word_may_be_a_persons_name(name):
    assert not is_rude_name(name)


@pytest.mark.parametrize(
    "name",
    ["Big Dick", "Dick Head", "Dick Dick", "Dyke", "Dick Shit", "D1ck Smith", "Ana is a dick"],
)
def test_but_not_beside_a_word_that_makes_it_rude(name):
    assert is_rude_name(name)
