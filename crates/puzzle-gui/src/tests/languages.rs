use iced::keyboard::key::Named::F5;

use super::*;

/// What is left of the window's text when Chinese, figures, and names that have no translation are taken out.
fn english_words(rig: &Rig) -> Vec<String> {
    const NAMES: &str =
        "Ctrl Shift Esc Tab Enter PgUp PgDn Home End PNG JPEG WebP GIF BMP KiB MiB GiB English OPEN CLOSED";
    let text = rig.text() + &rig.app.title(rig.window());
    let words = text.split(|character: char| !character.is_ascii_alphabetic());
    words.filter(|word| word.len() > 2 && !NAMES.contains(word)).map(str::to_owned).collect()
}

#[test]
fn in_chinese_no_page_has_an_english_word() {
    let mut rig = Rig::new(&["--level", "1", "--language", "zh"]);
    rig.app.model.settings.time_limit_ms = 100;
    assert_eq!(rig.app.title(rig.window()), "滑块拼图 — 3×3 — 就绪");
    rig.shows("初试身手");
    rig.file("solves.jsonl", include_str!("../../tests/fixtures/solves-v1.jsonl"));
    rig.play("UDDU");
    for &place in Place::ALL {
        rig.open(place);
        assert_eq!(english_words(&rig), [""; 0], "{place:?}");
    }
    rig.key(F5);
    rig.settle();
    assert_eq!(english_words(&rig), [""; 0]);
    rig.letter("e");
    rig.in_editor = true;
    for typed in
        ["", "1 2/3", "1,2,3,4,5", "1 2/2 0", "1 9/2 0", "[[1,2],[3,0]", "1 2/3 0", "2 1 3/4 5 6/7 8 0"]
    {
        rig.type_into("start", &format!(" {typed}"));
        assert_eq!(english_words(&rig), [""; 0], "{typed}");
    }
}

#[test]
fn a_notice_follows_a_change_of_language_which_is_kept() {
    let rig = Rig::new(&[]);
    rig.file("levels/坏.toml", "board = '1 2/2 0'");
    rig.file("levels/好.toml", "name = '我的关卡'\nboard = '1 2/0 3'");
    let mut rig = rig.restart(&["--level", "好"]);
    rig.shows_each(&["我的关卡", "坏.toml: line 1: board: tile 2 is given twice and tile 3 is missing"]);
    rig.click_each(&["Options", "简体中文"]);
    rig.shows("坏.toml：第 1 行：board 有误：方块 2 出现了两次，而缺少方块 3");
    let rig = rig.restart(&["--language", "en"]);
    rig.is("Ready");
    rig.restart(&[]).is("就绪");
}
