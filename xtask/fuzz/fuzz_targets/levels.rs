//! A level that loads is solvable, and an error names a line of the file.

#![no_main]

use puzzle_core::Level;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Level::from_toml("fuzz", text) {
        Ok(level) => {
            assert!(level.puzzle().is_solvable());
            assert!(level.par().is_none_or(|par| par >= level.puzzle().manhattan()));
        }
        Err(error) => {
            assert!((1..=text.split('\n').count()).contains(&error.line()));
            assert!(!error.to_string().contains(char::is_control));
        }
    }
});
