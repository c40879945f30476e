//! What the status line says.

use crate::i18n::Phrase;

#[derive(Clone, Debug)]
pub struct Notice {
    pub phrase: Phrase,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// What could be done next.
    Prompt,
    News,
    Trouble,
}

impl Notice {
    pub fn prompt(phrase: impl Into<Phrase>) -> Self {
        Self { phrase: phrase.into(), tone: Tone::Prompt }
    }

    pub fn news(phrase: impl Into<Phrase>) -> Self {
        Self { phrase: phrase.into(), tone: Tone::News }
    }

    pub fn trouble(phrase: impl Into<Phrase>) -> Self {
        Self { phrase: phrase.into(), tone: Tone::Trouble }
    }
}
