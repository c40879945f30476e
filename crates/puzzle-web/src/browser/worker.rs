//! Both ends of the worker that searches and reads images. They exchange JSON.

use std::sync::LazyLock;

use gloo_events::EventListener;
use puzzle_guide::{Answer, Reply};
use puzzle_solvers::Context;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, WorkerOptions, WorkerType};
use yew::Callback;

use crate::model::{self, Job};

/// Does one job, in the worker.
#[wasm_bindgen]
pub fn work(job: &str) -> Result<(), JsError> {
    static CONTEXT: LazyLock<Context> = LazyLock::new(model::context);
    serde_json::from_str::<Job>(job)?.run(&CONTEXT, |reply| {
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        scope.post_message(&json(&reply)).expect("a string can be posted");
    });
    Ok(())
}

/// The page's end. A busy worker hears no message, so work is cancelled by ending the worker.
pub struct Worker {
    thread: Option<Thread>,
    job: Option<Job>,
    /// Gets `None` if the worker fails.
    on_reply: Callback<Option<Reply>>,
}

struct Thread {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    pub fn new(on_reply: Callback<Option<Reply>>) -> Self {
        Self { thread: Thread::spawn(&on_reply).ok(), job: None, on_reply }
    }

    /// Works on this job and no other.
    pub fn keep_to(&mut self, job: Option<Job>) {
        if job == self.job {
            return;
        }
        if self.job.is_some() {
            self.thread = None;
        }
        self.job = job;
        if let Some(job) = &self.job {
            self.thread = self.thread.take().or_else(|| Thread::spawn(&self.on_reply).ok());
            if self.thread.as_ref().is_none_or(|thread| thread.worker.post_message(&json(job)).is_err()) {
                self.on_reply.emit(None);
            }
        }
    }

    /// A worker whose search has ended is kept for its tables. Any other is ended once its job is no longer
    /// wanted, which gives back the memory that an image took.
    pub fn note(&mut self, reply: Option<&Reply>) {
        match reply.map(|reply| &reply.answer) {
            Some(Answer::Ended { .. }) => self.job = None,
            Some(_) => {}
            None => self.thread = None,
        }
    }
}

impl Thread {
    fn spawn(on_reply: &Callback<Option<Reply>>) -> Result<Self, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options("worker.js", &options)?;
        let listen = |kind: &'static str| {
            let on_reply = on_reply.clone();
            EventListener::new(&worker, kind, move |event| {
                let text = event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
                on_reply.emit(text.and_then(|text| serde_json::from_str(&text).ok()));
            })
        };
        Ok(Self { _listeners: ["message", "error"].map(listen), worker })
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn json(message: &impl serde::Serialize) -> JsValue {
    serde_json::to_string(message).expect("all of it is plain data").into()
}
