use puzzle_core::notation::Reader;

use crate::assert_found;

#[track_caller]
fn assert_puzzles(text: &str, goal: Option<&str>, expected: &[&str]) {
    let goal = goal.map(|goal| goal.parse().expect(goal));
    let found = Reader::new(text.as_bytes()).entries().puzzles(goal).map(|puzzle| match puzzle {
        Ok(puzzle) => format!("{} to {}", puzzle.show(puzzle.start()), puzzle.goal()),
        Err(error) => format!("!{error}"),
    });
    assert_found(&found.collect::<Vec<_>>(), text, expected);
}

#[test]
fn faces_are_read_in_every_form_with_a_given_or_a_labelled_goal() {
    let forms: [fn(&str) -> String; 7] = [
        str::to_owned,
        |board| board.replace('/', "\n"),
        |board| board.replace('/', "\r\n").replace(' ', ",").replace('0', "_"),
        |board| board.replace('/', "\n").replace(' ', "\t"),
        |board| format!("+---+\n| {} |\n+---+", board.replace(' ', " | ").replace('/', " |\n+---+\n| ")),
        |board| format!("[[\"{}\"]]", board.replace(' ', "\", \"").replace('/', "\"], [\"")),
        |board| board.replace('/', " / ").replace(' ', "\u{3000}"),
    ];
    for (start, goal) in [
        ("R A T E/Y O U R/M I N D/P L A 0", "R A T E/Y O U R/M I N D/P A L 0"),
        ("1 2 1/2 0 1", "1 1 1/2 2 0"),
        ("2 2/1 0", "1 2/2 0"),
        ("1 1 1 1/1 1 1 1/2 2 2 2/2 2 0 2", "1 1 1 1/1 1 1 1/2 2 2 2/2 2 2 0"),
        ("4 2 6/1 0 9/7 8 5", "1 2 0/4 5 6/7 8 9"),
        ("4 1 3/7 2 5/0 8 6", "1 2 3/? ? ?/? ? ?"),
        ("4 1 3/7 2 5/0 8 6", "? ? ?/? 0 ?/? ? ?"),
        ("B x E/0 B C", "B B ?/? ? ?"),
        ("A C/0 D", "? A/? ?"),
        ("sky sun sky/sea 0 sea", "sky sky sun/sea sea 0"),
        ("天 地/0 人", "天 地/人 0"),
    ] {
        let both = format!("{start} to {goal}");
        for form in forms {
            let (board, aim) = (form(start), form(goal));
            assert_puzzles(&board, Some(&aim), &[&both]);
            assert_puzzles(
                &format!("Homework\n{board}\n\n{board}\n{board}\nThe end"),
                Some(goal),
                &[&*both; 3],
            );
            assert_puzzles(&format!("Start:\n{board}\n\nGoal:\n{aim}"), None, &[&both]);
            assert_puzzles(&format!("Goal:\n{aim}\n\n{board}\n\n{board}"), None, &[&*both; 2]);
        }
        assert_puzzles(&format!("Homework\n\n{}", start.replace('/', "\n\n")), Some(goal), &[&both]);
        for text in [
            format!("start: {start}\ngoal: {goal}"),
            format!(r#"{{"start": "{start}", "goal": "{goal}"}}"#),
            format!("id,start,goal\n1,{start},{goal}"),
            format!("{start} -> {goal}"),
        ] {
            assert_puzzles(&text, None, &[&both]);
        }
    }
}

#[test]
fn the_ordinary_reading_comes_first() {
    let (goal, both) = (Some("1 ?/? ?"), "1 0/3 2 to 1 ?/? ?");
    for text in ["Week three\n1 0\n3 2\nThe end", "1 x/3 2", "1 4/3 2", "1 ?/3 2", "2 2\n1 0\n3 2", "1032"] {
        assert_puzzles(text, goal, &[both]);
    }
    assert_puzzles("1 0/3 2", Some("1 2/3 ?"), &["1 0/3 2 to 1 2/3 0"]);
    assert_puzzles("C x/A T", Some("C A/T ?"), &["C 0/A T to C A/T 0"]);
    assert_puzzles("CAT/D0G", Some("DOG/???"), &["!wants O"]);
    assert_puzzles(
        "1 2 1 2 0 1 2 1 2",
        Some("1 1 1 1 ? ? ? ? ?"),
        &["1 2 1/2 0 1/2 1 2 to 1 1 1/1 ? ?/? ? ?"],
    );
}

#[test]
fn bad_faces_are_refused_by_name() {
    for (text, goal, words) in [
        ("1 2 3/4 4 6/7 8 0", None, "--goal"),
        ("1 2 3/4 4 6/7 8 0", Some("standard"), "tile 4 is given twice"),
        ("R A T/E R 0", None, "--goal"),
        ("R A T\nM 0 N\nO P Q", None, "--goal"),
        ("A A/C 0", Some("A C/C 0"), "wants C in 2 cells"),
        ("1 2/3 0", Some("9 ?/? ?"), "wants 9"),
        ("1 2 3/4 0 0", Some("1 ? ?/? ? ?"), "2 blanks"),
        ("1 # 3/4 2 0", Some("1 ? ?/? ? ?"), "wall"),
        ("1 2 3\n4 # 0", Some("1 ? ?/? ? ?"), "wall"),
        ("A ■ C\nD F 0", Some("A ? ?/? ? ?"), "wall"),
        ("M N O/P Q R", Some("M ? ?/? ? ?"), "no blank"),
        ("M N O\nP Q\nR S 0", Some("M ? ?/? ? ?/? ? ?"), "row 2"),
        ("M N O\nP Q 0\nR S T", Some("M ? ?/? ? ?"), "3x3"),
        ("overlongword A/C 0", Some("A ?/? ?"), "too long"),
    ] {
        assert_puzzles(text, goal, &[&format!("!{words}")]);
    }
}
