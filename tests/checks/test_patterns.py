def test_patterns(project):
    project.rules(
        r"banned: [{pattern: ['www\.', 'bio', '^pozor', 'a[^.]*z!', 'x ?y', 'jen[ -]dnes', "
        r"'cena(?![^.]*Kč)'], reason: r}]"
    )
    project.expect(
        {
            "www.bio.cz a bio@example.cz": ["www."],
            "Úvod\n\nPozor, pozor.": ["Pozor"],
            "a\n\nb z!": [],
            "xy, x\ny": ["xy", "x y"],
            "jen\u00a0dnes": ["jen\u00a0dnes"],
            "cena\n\n5 Kč": ["cena"],
        }
    )
