"""What is saved by buying more is no announced discount."""

import pytest

LIST = """\
Název;Balení;Cena;Akční cena;Nejnižší cena za 30 dní
Hořčík;90 kapslí;389;;389
Hořčík;180 kapslí;690;;690
Zimní zahřátí;70 g;119;;119
Zimní zahřátí;200 g;259;;259
Keňa Nyeri 250 g;;329;;329
Keňa Nyeri 1 kg;;1090;;1090
Mýdlo Levandule;;100;;100
Mýdlo Levandule 3 ks;;270;;270
Sada Relax;;199;;199
Matcha Premium;;500;300;400
Wool Socks;;200;;200
Wool Socks;3-pack;500;;500
Cloud Pro;monthly;100;;100
Cloud Pro;yearly;1000;;1000
"""


@pytest.fixture
def packs(project):
    return project.write("cenik.csv", LIST).rules("prices: {file: cenik.csv}\ndiscounts: {}")


def test_a_saving_that_follows_from_the_smaller_pack(packs):
    sentences = [
        "# Hořčík\n\n- 90 kapslí: 389 Kč\n- 180 kapslí: 690 Kč (ušetříte 88 Kč)",
        "| Hořčík | Cena | Úspora |\n|-|-|-|\n| 90 kapslí | 389 Kč | |\n| 180 kapslí | 690 Kč | 88 Kč |",
        "Hořčík 180 kapslí za 690 Kč je o 11 % levnější.",
        "Hořčík 180 kapslí: 690 Kč, ušetříte přes 80 Kč.",
        "S Hořčíkem 180 kapslí ušetříte 88 Kč.",
        "Zimní zahřátí 200 g za 259 Kč, ušetříte 81 Kč.",
        "Keňa Nyeri 1 kg stojí 1 090 Kč, ušetříte 226 Kč.",
        "Mýdlo Levandule 3 ks za 270 Kč, ušetříte 10 %.",
        "The Wool Socks 3-pack is 500 CZK (save 100 CZK).",
        "The Cloud Pro yearly plan is 1000 CZK, so you save 17%.",
    ]
    packs.expect({text: [] for text in sentences})


def test_words_that_compare_quantities(packs):
    sentences = [
        "Sada Relax stojí 199 Kč, ušetříte 49 Kč oproti nákupu zvlášť.",
        "# Hořčík\n\nVe větším balení ušetříte 88 Kč.\n\n- 90 kapslí: 389 Kč\n- 180 kapslí: 690 Kč",
        "Buy 2 Wool Socks and save 10%.",
        "The Sada Relax is 199 CZK, and you save 49 CZK over buying them separately.",
    ]
    packs.expect({text: [] for text in sentences})


def test_any_other_saving_is_a_discount(packs):
    packs.expect(
        {
            "Hořčík 180 kapslí: 690 Kč (ušetříte 200 Kč)": ["200 Kč"],
            "Hořčík 90 kapslí: 389 Kč (ušetříte 88 Kč)": ["88 Kč"],
            "Keňa Nyeri 1 kg stojí 1 090 Kč, sleva 10 %.": ["10 %"],
            "Matcha Premium se slevou 40 %, i ve větším balení. Nejnižší cena za 30 dní: 400 Kč.": ["40 %"],
        }
    )
