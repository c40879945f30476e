use super::*;

fn recipe(side: usize, rounds: u64, batches: u64) -> Recipe {
    Recipe {
        weight_set: WeightSet::General,
        seed: 1,
        rounds,
        batches,
        size: Some(Size::new(side, side).unwrap()),
    }
}

#[test]
fn a_few_seconds_of_training_shorten_the_answers_on_a_small_board() {
    let mut trainer = Trainer::new(recipe(4, 1, 300));
    let length = |trainer: &Trainer| trainer.validate(Size::default(), 40, 16);
    let before = length(&trainer);
    trainer.train();
    let after = length(&trainer);
    assert!(after < 0.8 * before, "from {before} to {after}");
}

#[test]
fn an_interrupted_training_ends_with_the_same_weights() {
    let recipe = recipe(3, 2, 3);
    let mut whole = Trainer::new(recipe);
    whole.train();
    let (checkpoint, halfway) = (whole.checkpoint(), whole.weights());
    let mut resumed = Trainer::resume(recipe, &checkpoint).unwrap();
    assert_eq!((whole.train(), 2), (resumed.train(), resumed.round()));
    assert!(whole.weights() == resumed.weights() && whole.weights() != halfway);
    assert!(Trainer::resume(Recipe { seed: 2, ..recipe }, &checkpoint).is_none());
    assert!(Trainer::resume(recipe, &checkpoint[..checkpoint.len() - 1]).is_none());
}

#[test]
fn fine_tuning_begins_as_the_general_network() {
    let general = WeightSet::General.network().to_bytes();
    let mut trainer =
        Trainer::new(Recipe { weight_set: WeightSet::FiveByFive, size: None, ..recipe(5, 1, 100) });
    assert!(trainer.weights() == general);
    trainer.train();
    assert!(trainer.weights() != general);
}
