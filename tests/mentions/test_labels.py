CARD = '<div class="card"><div class="price">{}</div><h3>{}</h3><p>Lepší než Brazílie Santos.</p></div>'


def test_layouts_name_the_item(priced):
    priced.expect(
        {
            CARD.format("309 Kč", "Keňa Nyeri") + CARD.format("779 Kč", "Brazílie Santos 1 kg"): ["329 Kč"],
            "| | |\n|-|-|\n| | 250 g |\n| Keňa Nyeri | 329 Kč |\n| | 1 kg |\n| Brazílie Santos | 219 Kč |": ["779 Kč"],
            "<table><tr><td><td colspan=2>Brazílie Santos<tr><td><td>250 g<td>1 kg<tr><td>Cena<td>219<td>797</table>": [
                "779 Kč"
            ],
            "### Keňa Nyeri\n\n### 309 Kč": ["329 Kč"],
            "309 Kč Keňa Nyeri\n779 Kč Brazílie Santos 1 kg": ["329 Kč"],
            '<Card name="Keňa Nyeri" price="309" />': ["329 Kč"],
        },
        "expected",
    )
    assert priced.hits("<p>Keňa Nyeri: {{ from }} 309 Kč</p>", "page.njk") == ["309 Kč"]


def test_structure_ties_an_amount_to_its_item(priced):
    priced.expect(
        {
            "---\nsku: KEN-250\nprice: 309\n---": ["309"],
            "---\nitems:\n  - {name: Keňa Nyeri, cena: 309}\n  - {name: Brazílie Santos, size: 1 kg, cena: 779}\n---": [
                "309"
            ],
            "| Káva | Cena |\n|-|-|\n| Keňa Nyeri | 309 |": ["309"],
            "| Káva | Cena | Sleva | Členové |\n|-|-|-|-|\n| Keňa Nyeri | 329 Kč | 300 Kč | 299 Kč |": [],
            "<table><tr><td rowspan=2>Brazílie Santos<td>250 g<td>219 Kč<tr><td>1 kg<td>219 Kč</table>": ["219 Kč"],
            "- Brazílie Santos\n  - 1 kg … 797 Kč\n- Keňa Nyeri … 329 Kč": ["797 Kč"],
            "## Keňa Nyeri\n\nCena: 309 Kč\n\nGravírování: 300 Kč\n\nKurz stojí 350 Kč.": ["309 Kč"],
            "| Káva | Balení | Cena |\n|-|-|-|\n| Brazílie Santos | 250 g | 219 |\n| | 1 kg | 797 |": ["797"],
            "Keňa Nyeri za 329<sup>00</sup> Kč": [],
            "Odměrka na Keňa Nyeri stojí 349 Kč.": [],
            "KEN-250 za 309 Kč": ["309 Kč"],
            "Keňa Nyeri stojí 14 €.": [],
        }
    )
