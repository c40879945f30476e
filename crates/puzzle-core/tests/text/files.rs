use std::fs;

use puzzle_core::Level;
use puzzle_core::files::{Levels, read_board, read_goal};

use crate::SMALL;

#[test]
fn an_argument_is_a_file_if_there_is_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board");
    fs::write(&path, SMALL).unwrap();
    assert_eq!(read_board(&path, None).unwrap(), read_board(SMALL, None).unwrap());
    assert_eq!(read_goal(&path, None).unwrap().to_string(), SMALL);
    assert_eq!(read_goal("Snail", None).unwrap().to_string(), "snail");
    for missing in ["4x4_01.txt", "12.txt", "boards", "./1/2"] {
        assert_eq!(
            read_board(missing, None).unwrap_err().to_string(),
            format!("{missing}: no such file, and not a board")
        );
    }
    assert!(read_board("", None).unwrap_err().to_string().contains("no board found"));
    assert!(read_board("1 2/3 o", None).unwrap_err().to_string().contains("\"o\" is not a tile"));
    assert!(read_board(folder.path(), None).unwrap_err().to_string().contains("folder"));
    assert!(read_goal("snale", None).unwrap_err().to_string().contains("standard, blank-first, snail"));
}

#[test]
fn a_broken_level_hides_no_other() {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().join("levels");
    let first = &Level::built_in()[0];
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("broken.toml"), "name = 'a'\nboard = '1 1/2 0'").unwrap();
    fs::write(folder.join(format!("{}.toml", first.id())), "board = '1 2/0 3'").unwrap();
    let utf16: Vec<u8> = "\u{feff}board = '1 2/0 3'\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.join("mine.TOML"), utf16).unwrap();
    fs::write(folder.join("notes.txt"), "not a level").unwrap();

    let levels = Levels::load(Some(data.path()));
    assert_eq!((levels.all().len(), levels.errors().len()), (Level::built_in().len() + 1, 2));
    assert_eq!(levels.find("mine").unwrap().puzzle().manhattan(), 1);
    assert!(levels.find("broken").unwrap_err().to_string().contains("broken.toml: line 2: board: tile 1"));
    for id in [first.id(), "1", &first.id()[3..]] {
        assert_eq!(levels.find(id).unwrap(), first);
    }
    assert!(levels.find("nowhere").is_err());
}

#[test]
fn a_name_in_an_old_code_page_comes_with_a_warning() {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().join("levels");
    fs::create_dir(&folder).unwrap();
    let levels = [
        ("gbk", "我的第一关", encoding_rs::GBK),
        ("latin", "Übung", encoding_rs::WINDOWS_1252),
        ("plain", "第一关", encoding_rs::UTF_8),
    ];
    for (id, name, encoding) in levels {
        let text = format!("name = '{name}'\rboard = '1 2/0 3'");
        fs::write(folder.join(format!("{id}.toml")), encoding.encode(&text).0).unwrap();
    }

    let loaded = Levels::load(Some(data.path()));
    assert!(levels.iter().all(|&(id, name, _)| loaded.find(id).unwrap().name() == name));
    assert_eq!(loaded.warnings().len(), 2);
    assert!(loaded.warnings()[0].to_string().contains("gbk.toml: the file is not UTF-8"));
}
