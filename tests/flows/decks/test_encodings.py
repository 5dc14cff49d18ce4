import pytest

from tests.flows.decks.fixtures import names, read, warnings

WESTERN = [
    "Piñatas",
    "Café",
    "Crème Brûlée\nJalapeño",
    "Müsli\nStraße\nÄpfel",
    "Déjà Vu",
    "Björk\nNaïve",
    "Éclair",
    "Málaga",
    "Perú\nMaría",
    "£5 Notes",
    "Façade",
]
NOT_IN_437 = ["São Paulo\nAçaí", "Smørrebrød"]
WINDOWS_ONLY = ["Bob’s Chili", "“Hi” – there", "Wait…", "€5 Notes", "Lego™", "Hors d’œuvres"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize(
    ("encoding", "texts"),
    [
        ("cp1252", WESTERN + NOT_IN_437 + WINDOWS_ONLY),
        ("cp437", WESTERN),
        ("cp850", WESTERN + NOT_IN_437),
        ("mac_roman", ["Bob’s Café"]),
        ("cp1250", ["Łódź\nŻubr"]),
        ("cp1251", ["Борщ\nКошки"]),
        *((each, [*WESTERN, *WINDOWS_ONLY, "Moss", "Sushi 寿司\nCats 🐈"]) for each in UNICODE),
        ("utf-16", ["寿司"]),
    ],
)
def test_a_short_file_reads_the_same_in_any_encoding(encoding, texts):
    found = ["\n".join(names(read(text.encode(encoding), "red.txt"))[0]) for text in texts]
    assert found == texts


def test_one_accent_at_the_end_of_a_long_file_is_enough():
    text = "".join(f"Card {number}\r\n" for number in range(3000)) + "Piñatas\x1a"
    reading = read(text.encode("cp437"), "red.txt")
    assert reading.pack.red[-1].name == "Piñatas"
    assert 'DOS code page 437, which gives "Piñatas"' in warnings(reading)[0]
