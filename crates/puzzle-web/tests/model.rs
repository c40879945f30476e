//! The page's model, with no browser.

use std::sync::mpsc::channel;

use puzzle_core::Size;
use puzzle_guide::words::{Key, Language};
use puzzle_guide::{Action, Answer, Reply, Step};
use puzzle_web::model::{Link, Model, Tab, context};

fn work(model: &mut Model) {
    let (sender, replies) = channel();
    model.job().expect("work is wanted").run(&context(), move |reply| drop(sender.send(reply)));
    replies.try_iter().for_each(|reply| model.receive(reply));
}

fn following() -> Model {
    let mut model = Model::new(1);
    model.open(Link::find("#board=4+1+3/7+2+5/0+8+6").unwrap());
    work(&mut model);
    model
}

fn playing() -> Model {
    let mut model = Model::new(1);
    model.tab = Tab::Play;
    model.act(Action::Size(Size::new(3, 3).ok()));
    model
}

#[test]
fn a_link_keeps_any_text() {
    let link = Link { board: "+ & 甲/# % 0".to_owned(), goal: "? ? ?\n= ? 0".to_owned() };
    assert!(link.to_string().starts_with("#board=%2B%20%26%20"));
    assert_eq!(Link::find(&format!("https://example.org/index.html{link}")), Some(link));
    for without_board in ["", "#", "#board=", "#goal=snail", "board=1"] {
        assert_eq!(Link::find(without_board), None);
    }
}

#[test]
fn the_link_stays_along_the_moves_and_follows_a_correction() {
    let mut model = following();
    let link = model.link().unwrap().clone();
    model.act(Action::Continue);
    model.open(link.clone());
    assert_eq!((model.link(), model.guide().follow().unwrap().done()), (Some(&link), 1));

    model.act(Action::Go(Step::Check));
    assert_eq!(model.link().unwrap().board, "4 1 3/0 2 5/7 8 6");
    model.act(Action::New);
    assert_eq!(model.link(), None);
}

#[test]
fn hints_solve_a_board_with_one_search() {
    let mut model = playing();
    model.act(Action::Continue);
    work(&mut model);
    for _ in 0..2 * 31 {
        if model.view().main.action == Some(Action::Continue) {
            model.act(Action::Continue);
            assert_eq!(model.job(), None);
        }
    }
    let tiles: Vec<_> = model.view().board.unwrap().cells.iter().map(|cell| cell.tile).collect();
    assert_eq!(tiles, [1, 2, 3, 4, 5, 6, 7, 8, 0]);
}

#[test]
fn moves_that_do_not_solve_the_board_are_no_hint() {
    let mut model = playing();
    model.act(Action::Continue);
    for answer in
        [Answer::Found { moves: Vec::new(), is_shortest: true }, Answer::Ended { memory_limit: None }]
    {
        model.receive(Reply { id: 1, answer });
    }
    assert!(model.view().fault.is_some());
    assert_eq!(model.view().main.label, Key::WebHint.into());
}

#[test]
fn what_is_saved_comes_back() {
    let mut model = following();
    model.act(Action::Seek(2));
    (model.tab, model.language) = (Tab::Play, Language::from_tag("zh"));
    let slide = puzzle_core::Direction::ALL.into_iter().find_map(|direction| model.arrow_key(direction));
    model.act(slide.unwrap());
    let json = serde_json::to_string(&model.saved()).unwrap();
    let restored = Model::restore(&json, 2).unwrap();
    assert_eq!((restored.saved(), restored.view()), (model.saved(), model.view()));
    assert!(Model::restore(&json.replacen("\"version\":1", "\"version\":2", 1), 2).is_err());
}

#[test]
fn version_1_opens() {
    let model = Model::restore(&std::fs::read_to_string("tests/fixtures/saved-1.json").unwrap(), 2).unwrap();
    assert_eq!((model.tab, model.language), (Tab::Play, Language::from_tag("zh")));
    assert_eq!(Language::default().say(model.play().progress()), "1 move");
    assert_eq!(model.guide().follow().unwrap().done(), 2);
}
