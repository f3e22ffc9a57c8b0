from tournaments.services import previews


def test_a_corrected_score_is_shown_beside_the_old_one_even_if_it_begins_the_same(field_of):
    cup = field_of(2)
    cup.stage("single")
    cup.score("A 21-1 B")
    said = [str(line) for line in previews.consequences(cup.tournament, lambda: cup.score("A 21-14 B"))]
    assert said == ["Game 1: A 21, B 1 → A 21, B 14"]
