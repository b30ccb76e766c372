from project import briefly


def test_a_name_copied_from_a_list_in_another_language_names_its_item(project):
    project.write("list.csv", "Název,Cena\nČaj a med,150\nDva hrnky,400\nKurz 10 lekcí,3000\nThree cups,330\n")
    project.rules("language: cs\npages: {languages: {en: ['*.md']}}\nprices: {file: list.csv}")
    page = "| Product | Price |\n| - | - |\n| Three cups | 663 Kč |\n"
    assert briefly(project.findings(page)) == ["page.md:3:16 price → 330 Kč"]
