import pytest

from gui.tabs.tab import TABS


@pytest.mark.parametrize("tab", TABS)
def test_the_player_stops_before_each_question_and_hides_the_total(app, tab):
    app.show(tab)
    app.press("last")
    app.use("practise_button")
    practice = app.desk.modes.practices[tab]
    assert app.session.step == 0
    while (due := practice.quiz.question_step) is not None:
        app.press("last")
        if app.widgets("next_question"):
            app.use("next_question")
        app.change(step=-1)
        assert app.session.step == app.widget("position").maximum() == due - 1
        assert " of " not in app.workspace.transport.counter.text()
        app.use("reveal")
        assert app.session.step == due
        assert practice.form.question.solution in practice.form.feedback.text()
    assert practice.quiz.asked > 1
    assert practice.status.text().startswith("Finished: 0 of")
    app.use("practise_button")
    assert " of " in app.workspace.transport.counter.text()


@pytest.mark.parametrize("tab", TABS)
def test_a_class_can_share_an_exercise_by_its_number(app, tab):
    def cells():
        table = app.page.document.table
        return [[column.text(row) for row in range(len(table))] for column in table.columns]

    app.show(tab)
    app.use("practise_button")
    app.use("exercise_seed", 42)
    shared = cells()
    app.use("exercise_seed", 43)
    assert cells() != shared
    app.use("exercise_seed", 42)
    assert cells() == shared
    assert app.desk.modes.practices[tab].quiz.question() is not None
