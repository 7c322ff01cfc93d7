import json

from orbcade.cli import main


def test_resolve_prints_its_json_keys(capsys):
    assert main(["duel", "resolve", ".yyyg./bbbby.", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "start": ".YYYG./BBBBY.",
        "steps": [[4], [4]],
        "garbage": 8,
        "score": 18_300,
        "field": "....G.",
        "rules": "standard",
        "notes": [],
    }


def test_resolve_tells_people_each_step(capsys):
    main(["duel", "resolve", ".YYYG./BBBBY."])
    assert "Step 2: 4 Y, for 7 garbage" in capsys.readouterr().out


def test_a_bad_field_exits_2_with_one_sentence(capsys):
    assert main(["duel", "resolve", "PB"]) == 2
    assert capsys.readouterr().err == "orbcade: Row 1 from the top has 2 cells; a row has 6.\n"
