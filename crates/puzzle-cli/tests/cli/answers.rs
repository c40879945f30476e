use std::fs;

use serde_json::{Value, json};

use crate::{SMALL, Sandbox};

const SHEET: &str = "\
Class 2b
Name,Board,Goal,Moves,Seat
张伟,2 5 3/1 0 6/4 7 8,,DRUULL,1

=1+1,\"2 5 3\n1 0 6\n4 7 8\",standard,\"D, R\",2
,,,,
typo,1 2/2 0,,L,3
\"a, \"\"b\"\"\",1 2 3 0,1 2/0 3,R,4
commas,1 2/0 3,,L,R,L
letter,1 2/0 3,,Q
absent,1 2/0 3
";

#[test]
fn a_sheet_is_marked_row_by_row_however_it_was_saved() {
    let sandbox = Sandbox::new();
    let utf16 = |text: String| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved: [Vec<u8>; 5] = [
        SHEET.into(),
        format!("\u{FEFF}{}", SHEET.replace('\n', "\r\n")).into(),
        SHEET.trim_end().replace('\n', "\r").into(),
        SHEET.replace(',', ";").replace("; ", ", ").into(),
        utf16(SHEET.replace(',', "\t").replace("\t ", ", ").replace('\n', "\r\n")),
    ];
    for bytes in saved {
        fs::write(sandbox.path("class.csv"), bytes).unwrap();
        let run = sandbox.run(&["verify", "class.csv", "--json"]);
        assert_eq!(run.column("name"), ["张伟", "=1+1", "typo", "a, \"b\"", "commas", "letter", "absent"]);
        assert_eq!(
            run.column("status"),
            ["verified", "failed", "invalid", "verified", "invalid", "invalid", "failed"]
        );
        for words in ["class.csv: line 9: tile 2", "line 11: the row has more cells", "line 12: \\\"Q\\\""] {
            run.assert(2, words);
        }
    }
    sandbox.run(&["verify", "class.csv"]).assert(2, "In all    2 verified, 2 failed, 3 invalid");
}

#[test]
fn a_quote_that_is_never_closed_spoils_no_other_row() {
    let sheet = "name,board,moves\na,\"1 2/0 3,L\nb,1 2/0 3,\"L\n\"\nc,\"1 2/0 3\",L\nd,1 2/0 3,\"L\ne\"\",1 2/0 3,L\n";
    let run = Sandbox::new().feed(&["verify", "-", "--json"], sheet);
    assert_eq!(run.column("status"), ["invalid", "verified", "verified", "invalid", "verified"]);
    run.assert(2, "line 6: a cell opens a quote");
}

#[test]
fn every_board_of_a_logged_series_is_judged() {
    let next = json!([{"board": "1 2/0 3", "moves": "L"}, {"board": "1 2/0 3", "moves": "D"}]);
    let series = json!({"variant": "marathon-3", "board": "1 0/3 2", "moves": "U", "next": next});
    let other = json!({"board": "1 0/3 2", "moves": "U", "next": next});
    let run = Sandbox::new().feed(&["verify", "-", "--json"], &format!("{series}\n{other}\n"));
    assert_eq!(run.column("status"), ["verified", "verified", "failed", "verified"]);
}

#[test]
fn a_damaged_line_of_json_spoils_no_other() {
    let lines = [
        r#"{"board":"1 2/0"#,
        r#"{"Board":[[1,2],[0,3]],"MOVES":["L"],"name":7,"times":[120]}"#,
        r#"{"board":"1 2/3 0","goal":"blank-first","moves":null}"#,
        r#"{"board":"1 2/0 3","Board":"1 2/3 0","moves":""}"#,
        r#"{"board":"1 2/0 3","moves":"L"}"#,
        r#"{"board":"1 2/0 3","mo"#,
    ];
    let run = Sandbox::new().feed(&["verify", "-", "--json"], &lines.join("\n"));
    assert_eq!(run.column("status"), ["invalid", "verified", "invalid", "invalid", "verified", "invalid"]);
    assert_eq!(run.column("name")[1], "7");
    for words in ["line 3: the row has no field `moves`", "given twice", "line 6: this is not a whole JSON"] {
        run.assert(2, words);
    }
}

#[test]
fn what_one_command_prints_the_next_reads() {
    let sandbox = Sandbox::new();
    for format in ["--json", "--csv"] {
        let boards = sandbox.run(&["scramble", "--size", "3x2", "--goal", "snail", "-n", "3", format]).out;
        let solved = sandbox.feed(&["solve", format], &boards).out;
        for (command, status) in [("verify", "verified"), ("review", "reviewed"), ("check", "solvable")] {
            let run = sandbox.feed(&[command, "-", "--json"], &solved);
            assert_eq!(
                (run.column("status"), run.column("goal")),
                (vec![json!(status); 3], vec![json!("1 2 3/0 5 4"); 3])
            );
        }
    }
}

#[test]
fn a_title_that_says_board_makes_no_answer_file() {
    let sandbox = Sandbox::new();
    for title in ["Board", "Board, easy", "Board,,"] {
        let run = sandbox.feed(&["check", "--json"], &format!("{title}\n2,5,3\n1,0,6\n4,7,8\n"));
        assert_eq!(run.column("board"), [SMALL], "{title}");
    }
    assert_eq!(
        sandbox.feed(&["check", "--json"], &format!("id,board\n1,{SMALL}\n")).column("board"),
        [SMALL]
    );
    sandbox.feed(&["verify", "-"], SMALL).assert(2, "not an answer file");
    sandbox.feed(&["verify", "-"], "board,moves\n").assert(2, "no rows");
}

#[test]
fn in_csv_a_name_stays_text() {
    let names = ["=1+1", " @a", "-2", "＝1", "a, \"b\"\nc"];
    let rows: Vec<Value> = names.iter().map(|name| json!({"name": name, "board": "1 2/0 3"})).collect();
    let run = Sandbox::new()
        .feed(&["solve", "--csv"], &rows.iter().map(|row| format!("{row}\n")).collect::<String>());
    let mut sheet = csv::Reader::from_reader(run.out.as_bytes());
    let header = sheet.headers().unwrap().clone();
    let column = |name| header.iter().position(|field| field == name).unwrap();
    let [name, moves] = ["name", "moves"].map(column);
    let cells: Vec<_> =
        sheet.records().map(Result::unwrap).map(|row| format!("{} {}", &row[name], &row[moves])).collect();
    assert_eq!(cells, ["'=1+1 L", "' @a L", "'-2 L", "'＝1 L", "a, \"b\"\nc L"]);
}

#[test]
fn a_closing_line_is_no_row_but_a_row_without_a_board_is() {
    for closing in ["END OF FILE", "EOF,", "----", "# the last one", "结束", "0"] {
        let run = Sandbox::new().feed(&["check", "--json"], &format!("id,board\n1,1 2/0 3\n{closing}\n"));
        assert_eq!((run.code, run.records().len()), (0, 1), "{closing}");
    }
    for row in ["2", "0,", "Ada"] {
        Sandbox::new().feed(&["check"], &format!("id,board\n1,1 2/0 3\n{row}\n")).assert(2, "no board");
    }
}
