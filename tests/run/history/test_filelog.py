import pytest


@pytest.mark.parametrize(
    "setting",
    [
        "log.showRoot=false",
        "log.diffMerges=combined",
        "log.date=relative",
        "i18n.logOutputEncoding=UTF-16",
        "diff.renames=false",
    ],
)
def test_no_setting_of_gits_matters(empty_shop, setting):
    empty_shop.git("config", *setting.split("="))
    empty_shop.save("2026-09-01", 100)
    empty_shop.git("switch", "-qc", "rise")
    empty_shop.save("2026-10-01", 150)
    empty_shop.git("switch", "-q", "main")
    empty_shop.merge("rise", "2026-12-11")
    assert empty_shop.lowest() == 100
