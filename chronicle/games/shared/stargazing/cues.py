"""What speaks for a name being a constellation, an Icon or a player, and how much."""

from typing import NamedTuple

from chronicle.games.shared.stargazing import company, course, headings, phrasing
from chronicle.games.shared.stargazing import patterns as english
from chronicle.games.shared.stargazing.known import Test, both, follows, in_column, in_sentence_with, precedes
from chronicle.games.shared.stargazing.patterns import ROLE


class SkyCue(NamedTuple):
    """A sign at one spot, and its weight for each thing that the name may be."""

    name: str
    test: Test
    constellation: int = 0
    icon: int = 0
    player: int = 0
    asks: bool = False  # whether a name that has it gets a hint, however little else speaks for it


ON_A_CARD = SkyCue("stands on a typed card", lambda spot, _: spot.remark.is_on_a_card, constellation=-9)

OF_THE_WORDS = (
    # Constellations
    SkyCue("has an article", phrasing.has_article, constellation=1, icon=-1),
    SkyCue("is set apart as a name", phrasing.is_marked_as_a_name, constellation=1),
    SkyCue("is a label", phrasing.is_a_label, constellation=-3),
    SkyCue(
        "heads the cast",
        headings.heads_the_cast,
        constellation=-2,
    ),
    SkyCue("does something", phrasing.does_something, constellation=-1),
    SkyCue(
        "is a heading in small letters",
        headings.is_in_small_letters,
        constellation=-1,
    ),
    SkyCue("is given as an answer", phrasing.is_an_answer, constellation=2),
    SkyCue("is what another is placed by", phrasing.is_a_landmark, constellation=-1),
    SkyCue("is an old landmark", both(phrasing.is_a_landmark, phrasing.is_known_already), constellation=-1),
    SkyCue("is what a shape is", phrasing.is_identified, constellation=2),
    SkyCue(
        "is seen, or laid down",
        both(
            phrasing.ends_its_clause, follows(rf"\b(?:{english.SEES}|{english.PLACES})(?: down| in| up| him| her| us)?")
        ),
        constellation=1,
    ),
    SkyCue("is laid down as a board is", follows(r"\b(?:plac(?:ed|es)|laid|lays)(?: down)?"), constellation=1),
    SkyCue("is called a constellation", phrasing.is_called_a_constellation, constellation=3),
    SkyCue("is in a sentence about constellations", in_sentence_with(r"\bconstellations?\b"), constellation=1),
    SkyCue("has a number of stars", precedes(rf"[ ,:(–—-]+(?:\w+, )?{english.STAR_COUNT}"), constellation=2),
    SkyCue("has a teller", precedes(phrasing.IS_TOLD), constellation=3),
    SkyCue("is put in the sky", precedes(r"(?: \w+)? (?:in|into|among) the (?:\w+ )?(?:sky|stars)"), constellation=2),
    SkyCue("stands beside a card", phrasing.is_beside_a_card, constellation=3),
    SkyCue("heads a part of any write-up", phrasing.heads_a_part, constellation=-3),
    SkyCue("is in a sentence about the sky", phrasing.is_in_a_sentence_about_the_sky, constellation=1),
    SkyCue("is near a word of the sky", phrasing.is_near_the_sky, constellation=1),
    SkyCue(
        "is in a column of figures", in_column(r"const|stars$|figure|name|shape|title|called|became"), constellation=4
    ),
    SkyCue("is in a game with no Icons", lambda _, known: not known.has_icons, constellation=1, icon=-4),
    SkyCue(
        "is where something happens",
        phrasing.is_where_something_happens,
        constellation=-1,
        icon=-1,
    ),
    SkyCue(
        "is a people or a land", lambda spot, _: spot.key.split()[-1] in english.PEOPLES_AND_LANDS, constellation=-1
    ),
    SkyCue("owns something", lambda spot, _: spot.is_possessive, constellation=-5),
    SkyCue("is a word of the game", phrasing.is_a_word_of_the_game, constellation=-4, icon=-9, player=-9),
    ON_A_CARD,
    SkyCue(
        "is only thought of",
        follows(r"\b(?:(?:thought|talked) (?:about|of)|considered|rejected)\b[^,;]*"),
        constellation=-3,
    ),
    SkyCue("is only supposed", phrasing.is_only_supposed, constellation=-1, icon=-1),
    SkyCue("is not told as true", phrasing.is_not_told_as_true, constellation=-4),
    SkyCue("is in a doubtful sentence", phrasing.is_in_a_doubtful_sentence, constellation=-1, icon=-1),
    # Icons
    SkyCue("is called an Icon", both(phrasing.is_called_an_icon, phrasing.is_told_as_true), constellation=-2, icon=4),
    SkyCue("is near the word Icon", phrasing.is_near_the_word_icon, icon=1),
    SkyCue("is in a column of Icons", in_column(r"icon|character|hero"), constellation=-4, icon=5),
    SkyCue("has a constellation", precedes(phrasing.HAS_A_CONSTELLATION), icon=3),
    # Players
    SkyCue("is next to an archetype", precedes(rf"\W+(?:the )?{english.ARCHETYPE}\b"), player=-3),
    SkyCue("does what a player does", precedes(phrasing.AT_THE_TABLE), player=4),
    SkyCue("has a role", follows(rf"\b(?:{ROLE}(?: was| is|:| ?=)?|(?:told|drawn|named|played|made) by)"), player=4),
    SkyCue(
        "is at the table",
        follows(
            r"\b(?:players?|^playing|present|attend(?:ing|ance|ees)|of us|at the table|played(?: \w+){0,3} with"
            r"|joined by|w/)"
            r"(?: were| was| are)?:?(?: (?:me|myself),)?"
        ),
        player=4,
    ),
    SkyCue(
        "is listed with the writer", precedes(r"(?:, \w+)*,? and (?:me|myself)\b|(?:(?:, \w+)+,?)? and I\b"), player=4
    ),
    SkyCue("is in a column of players", in_column(rf"player|{ROLE}|who|\bby\b"), player=4),
    SkyCue("is in a sentence about the game", in_sentence_with(english.OF_THE_TABLE.pattern), player=1),
    SkyCue(
        "is near the game's things", in_sentence_with(r"\b(?:rolled|rolls?|dice|dots|boards?|stars|lines?)\b"), player=1
    ),
    SkyCue("talks", precedes(rf"{phrasing.ADVERB} {english.TALKS}\b"), player=1),
)
"""The cues that need only the text."""

OF_THE_NAMES = (
    # Constellations
    SkyCue("is a title", headings.is_title, constellation=2),
    SkyCue("is a title among its like", headings.is_title_among_its_like, constellation=1),
    SkyCue("is what an Icon brings", company.is_what_an_icon_brings, constellation=1),
    SkyCue("is like another Icon's", company.is_like_another_icons, constellation=2),
    SkyCue("is pointed out in an Icon's tale", company.is_pointed_out_by_an_icon, constellation=1),
    SkyCue("heads a tale", headings.heads_a_tale, constellation=1),
    SkyCue("heads another figure's tale", headings.heads_another_figure, constellation=-3),
    SkyCue("is listed under the sky", headings.is_listed_under(headings.SKY_HEADING), constellation=1),
    SkyCue("is what a shape is named", phrasing.is_named, constellation=2),
    SkyCue("is a bare name in a sentence", company.is_bare_in_a_sentence, constellation=-2),
    SkyCue("is put by another figure", company.is_put_by_another, constellation=2),
    SkyCue("is the first thing after a player", company.is_first_after_a_player, constellation=1),
    SkyCue("has a player in brackets", company.has_a_player_in_brackets, constellation=1, icon=1),
    SkyCue("is what a shape turns into", both(phrasing.is_table_talk, follows(r"\b(?:as|into)")), constellation=2),
    SkyCue("is in a table's column of names", headings.is_the_name_of_its_row, constellation=3),
    SkyCue("is near a card", phrasing.is_near_a_card, constellation=1),
    SkyCue("is what a card brings", company.is_what_a_card_brings, constellation=2),
    SkyCue("lacks the card of its like", headings.lacks_the_card_of_its_like, constellation=-3),
    SkyCue("is inside a tale", company.is_inside_a_tale, constellation=-2),
    SkyCue("is its paragraph's own", company.is_its_paragraphs_own, constellation=1),
    SkyCue("is one of a run of paragraphs", company.is_one_of_a_run_of_paragraphs, constellation=1),
    SkyCue("is typed like the figures", company.is_typed_like_the_figures, constellation=2),
    SkyCue("is a player's", company.is_a_players, constellation=2),
    SkyCue("is in table talk", phrasing.is_table_talk, constellation=1, icon=1),
    SkyCue("is someone's epithet", company.is_an_epithet, constellation=-6, icon=-3),
    SkyCue("is short for an earlier one", company.is_short_for_an_earlier_one, constellation=-5),
    SkyCue("is recalled as a neighbour", course.is_recalled_as_a_neighbour, constellation=2),
    SkyCue("is placed by an earlier figure", course.is_placed_by_an_earlier_figure, constellation=2),
    SkyCue("is a thing with a tale", course.is_a_thing_with_a_tale, constellation=1, asks=True),
    SkyCue("lacks the tale of its like", course.lacks_the_tale_of_its_like, constellation=-3),
    SkyCue("lacks the article of its like", course.lacks_the_article_of_its_like, constellation=-2),
    SkyCue("stands for an archetype", course.stands_for_an_archetype, constellation=-4, icon=-4),
    SkyCue("says what sort an Icon is", course.is_an_icons_calling, constellation=-8, icon=-2),
    # Icons
    SkyCue("is an Icon acting", course.is_an_icon_acting, constellation=-3),
    SkyCue("acts in several tales", course.acts_in_several_tales, constellation=-2, icon=2),
    SkyCue("acts in many tales", course.acts_in_many_tales, constellation=-1, icon=1),
    SkyCue("is of the opening cast", course.is_of_the_opening_cast, icon=2),
    SkyCue("is brought in like an Icon", course.is_brought_in_like_an_icon, icon=1),
    SkyCue("has an archetype", lambda spot, known: spot in known.archetypes, constellation=-2, icon=2),
    SkyCue("has an archetype beyond doubt", company.has_a_sure_archetype, icon=3),
    SkyCue("is listed in the cast", headings.is_listed_under(phrasing.CAST_HEADING), constellation=-2, icon=4),
    SkyCue(
        "is a player's own",
        both(phrasing.is_table_talk, follows(phrasing.IS_MADE_UP)),
        icon=2,
    ),
    # Players
    SkyCue("is named before an Icon", company.is_named_before_an_icon, icon=-4, player=4),
    SkyCue("is listed with a player", company.is_listed_with_a_player, player=3),
    SkyCue("is listed at the top", company.is_listed_at_the_top, player=2),
    SkyCue("speaks before a figure", company.speaks_before_a_figure, player=2),
    SkyCue("is the writer's own friend", both(phrasing.is_table_talk, follows(r"\b(?:my|our) (?!icon)\w+")), player=2),
    SkyCue("opens several turns", course.opens_several_turns, player=2),
    SkyCue("brings a figure", company.brings_a_figure, player=4),
)
"""The cues that lean on what the other names are taken for, and so are asked again at each look."""

OF_THE_TURNS = (
    SkyCue("is outdone in its turn", course.is_outdone_in_its_turn, constellation=-2),
    SkyCue("fills a turn", course.fills_a_turn, constellation=2, asks=True),
    SkyCue("fills a gap in the turns", course.fills_a_gap_in_the_turns, constellation=2, asks=True),
)
"""The cues that compare a turn's names by all the other cues, since each turn has one figure."""
