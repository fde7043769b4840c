from tests.support import pages_of, text_of


def previously(log):
    return text_of(pages_of(log)["index.html"].partition('id="the--latest"')[2].partition("</section>")[0])


def test_previously_tells_what_happened_and_no_table_talk():
    told = previously(
        "Players: Ada, Ben\n\nSorry this is late. Ada brought a very good cake. It was a long week for all.\n\n"
        "Who has the map?\n\n[[Oru]] broke into the mill. The miller was waiting with a lamp.\n\n"
        "- Oru took his keys from him"
    )
    assert "Oru broke into the mill. The miller was waiting with a lamp. Oru took his keys from him." in told
    assert not any(word in told for word in ("Sorry", "cake", "week", "map"))


def test_in_a_game_of_myths_we_are_the_players():
    told = previously("Game: Polaris\n\nWe had never seen [[Mira]] so cross.\n\nMira rode out on the ice alone.")
    assert "Mira rode out" in told
    assert "cross" not in told
