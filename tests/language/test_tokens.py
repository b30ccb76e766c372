def test_the_numbers_of_a_sum_that_is_a_name_explain_no_price(project):
    project.write("list.csv", "Název,Varianta,Cena\nÚklid bytu,2+kk,1800\nÚklid bytu,3+1,2700\n")
    project.rules("language: cs\nprices: {file: list.csv}").expect(
        {"Úklid bytu 3+1 stojí 900 Kč.": ["2 700 Kč"], "Úklid bytu 2+kk stojí 1 800 Kč.": []}, "expected"
    )


def test_a_name_with_a_hyphen_inflects(project):
    project.write("list.csv", "Název,Cena\nTvorba e-shopu,30000\nTvorba webu,20000\n")
    project.rules("language: cs\nprices: {file: list.csv}").expect({"E-shop od 32 000 Kč.": ["30 000 Kč"]}, "expected")
