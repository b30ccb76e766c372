def test_the_numbers_of_a_sum_that_is_a_name_explain_no_price(project):
    project.write("list.csv", "Název,Varianta,Cena\nÚklid bytu,2+kk,1800\nÚklid bytu,3+1,2700\n")
    project.rules("language: cs\nprices: {file: list.csv}").expect(
        {"Úklid bytu 3+1 stojí 900 Kč.": ["2 700 Kč"], "Úklid bytu 2+kk stojí 1 800 Kč.": []}, "expected"
    )


def test_the_e_before_a_hyphen_names_nothing(project):
    project.write("list.csv", "Název,Cena\nVitamin C,180\nVitamin E,250\n")
    project.rules("language: cs\nprices: {file: list.csv}").expect(
        {"Vitamin C koupíte v našem e-shopu za 250 Kč.": ["180 Kč"], "## Vitamin C\n\nV e-shopu za 180 Kč.": []},
        "expected",
    )
