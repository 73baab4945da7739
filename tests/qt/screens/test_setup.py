from cyclades_qt.screens.play import PlayScreen


def start_and_leave(person):
    person.press("start")
    person.at(PlayScreen)
    person.menu("leave")
    person.at_start()
    person.press("new")


def test_the_people_at_one_computer_keep_their_names_between_games(people):
    ann = people()
    ann.press("new")
    ann.choose("who2", "mine")
    ann.type("name2", "Олег, Jr.")
    start_and_leave(ann)
    ann.quit()

    ann = people()
    assert ann.window.settings.problems == []
    ann.press("new")
    assert [ann.widget(it).text() for it in ("name0", "name2")] == ["Ann", "Олег, Jr."]
    ann.choose("who2", "easy")
    start_and_leave(ann)
    ann.choose("who2", "mine")
    assert ann.widget("name2").text() == "Олег, Jr."


def test_a_remembered_name_is_not_shown_on_a_guests_seat_and_ones_own_may_change(ann):
    ann.window.settings.put("people", "Annie\nBo")
    ann.press("host")
    assert ann.widget("name0").text() == "Ann"
    assert not ann.screen.findChild(type(ann.widget("name0")), "name1").isVisible()
