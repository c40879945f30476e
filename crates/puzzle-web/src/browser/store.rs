//! The saved page, in IndexedDB: with its images it is too large for `localStorage`.

use puzzle_guide::phrase;
use rexie::{ObjectStore, Rexie, TransactionMode};

use super::fresh_seed;
use crate::model::{Model, Saved};

const DATABASE: &str = "sliding-puzzle";
const TEXTS: &str = "texts";
const SAVED: &str = "saved";
/// Where a text that cannot be opened is kept, so that the next save does not destroy it.
const SET_ASIDE: &str = "set-aside";

pub struct Store(Rexie);

impl Store {
    /// The store, and the page as it was left.
    pub async fn open() -> rexie::Result<(Self, Model)> {
        let store = Self(
            Rexie::builder(DATABASE).version(1).add_object_store(ObjectStore::new(TEXTS)).build().await?,
        );
        let texts = store.0.transaction(&[TEXTS], TransactionMode::ReadOnly)?.store(TEXTS)?;
        let mut model = Model::new(fresh_seed());
        if let Some(json) = texts.get(SAVED.into()).await?.and_then(|value| value.as_string()) {
            match Model::restore(&json, fresh_seed()) {
                Ok(restored) => model = restored,
                Err(cause) => {
                    store.put(SET_ASIDE, &json).await?;
                    model.complain(phrase!(WebNotRestored, cause = cause.to_string()));
                }
            }
        }
        Ok((store, model))
    }

    pub async fn save(&self, saved: &Saved) -> rexie::Result<()> {
        self.put(SAVED, &serde_json::to_string(saved).expect("all of it is plain data")).await
    }

    async fn put(&self, key: &str, text: &str) -> rexie::Result<()> {
        let transaction = self.0.transaction(&[TEXTS], TransactionMode::ReadWrite)?;
        transaction.store(TEXTS)?.put(&text.into(), Some(&key.into())).await?;
        // A full disk aborts the transaction, and reports no error.
        if transaction.done().await?.is_committed() {
            Ok(())
        } else {
            Err(rexie::Error::TransactioncommitFailed)
        }
    }
}
