from gm.testing import check_game


def test_it_conforms():
    check_game("low-tide")
