//! The engine on a thread of its own, so that a front end never waits for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::{Budget, Engine, Stop, Value};
use crate::model::{Game, Level, Move};

/// Something to think about.
#[derive(Clone, Debug)]
pub enum Task {
    /// A move for the player whose turn it is. Where it is no player's, no answer comes.
    Choose { game: Game, level: Level, seed: u64 },
    /// The value of every legal move.
    Analyse(Game),
    /// The first player's standing in each position.
    Review(Vec<Game>),
}

/// What came of the [`Task`] of the same place.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Move(Move),
    Analysis(Vec<(Move, Value)>),
    Review(Vec<f32>),
}

struct Job {
    task: Task,
    stop: Stop,
    reply: Sender<Answer>,
}

/// The claim to one job's answer. Each job has a channel of its own, so once its ticket is
/// dropped, a late answer has nowhere to go.
struct Ticket {
    stop: Stop,
    answer: Receiver<Answer>,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

/// Thinks about one task at a time. Dropping it stops the search, and does not wait.
#[derive(Default)]
pub struct Worker {
    jobs: Option<Sender<Job>>,
    ticket: Option<Ticket>,
}

impl Job {
    fn run(self, engine: &mut Engine) {
        let answer = match self.task {
            _ if self.stop.is_stopped() => None,
            Task::Choose { game, level, seed } => {
                let choice = engine.choose(&game, Budget::Level(level), seed, &self.stop);
                choice.map(|choice| Answer::Move(choice.chosen))
            }
            Task::Analyse(game) => Some(Answer::Analysis(engine.analyse(&game, &self.stop))),
            Task::Review(games) => Some(Answer::Review(engine.review(&games, &self.stop))),
        };
        if let Some(answer) = answer {
            // It fails only if the job was cancelled.
            self.reply.send(answer).ok();
        }
    }
}

fn spawn() -> Sender<Job> {
    let (jobs, queue) = mpsc::channel::<Job>();
    let work = move || {
        let mut engine = Engine::default();
        queue.into_iter().for_each(|job| job.run(&mut engine));
    };
    // If there is no thread to be had, the queue is dropped, and sending to it fails.
    thread::Builder::new().name("search".into()).spawn(work).ok();
    jobs
}

impl Worker {
    /// Cancels the earlier task and starts on this one.
    pub fn ask(&mut self, task: Task) {
        let (stop, (reply, answer)) = (Stop::default(), mpsc::channel());
        self.ticket = Some(Ticket { stop: stop.clone(), answer });
        if let Err(unsent) = self.jobs.get_or_insert_with(spawn).send(Job { task, stop, reply }) {
            // A game that pauses is better than one that never goes on.
            self.jobs = None;
            unsent.0.run(&mut Engine::default());
        }
    }

    /// Stops the task. Its answer is never given.
    pub fn cancel(&mut self) {
        self.ticket = None;
    }

    /// Whether a task was asked for, and neither cancelled nor its answer taken.
    pub fn is_busy(&self) -> bool {
        self.ticket.is_some()
    }

    /// The answer, if it is ready.
    pub fn poll(&mut self) -> Option<Answer> {
        let received = self.ticket.as_ref()?.answer.try_recv();
        if received != Err(mpsc::TryRecvError::Empty) {
            self.ticket = None;
        }
        received.ok()
    }

    /// Waits for the answer, if there is a task.
    pub fn wait(&mut self) -> Option<Answer> {
        self.ticket.take()?.answer.recv().ok()
    }
}
