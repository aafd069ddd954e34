use std::sync::atomic::AtomicU32;
use std::sync::mpsc::RecvError;
use std::thread;
use std::time::Duration;

use super::frames::{PRECEDENCE, take_turn};
use super::*;

/// One that never ends, and the count of its steps.
fn counting(urgency: Urgency) -> (Task<()>, Arc<AtomicU32>) {
    let steps = Arc::new(AtomicU32::new(0));
    let counted = Arc::clone(&steps);
    let task = Task::start(urgency, async move |_| {
        loop {
            counted.fetch_add(1, Relaxed);
            pause().await;
        }
    });
    (task, steps)
}

/// As if each took a millisecond.
fn take_turns(count: u32) {
    (0..count).for_each(|_| _ = take_turn(|job| job.step().map(|_| Duration::from_millis(1))));
}

#[test]
fn a_dropped_task_is_no_longer_wanted_and_ends_at_its_next_pause() {
    let (outbox, news) = mpsc::channel();
    let task = Task::start(Urgency::Spare, async move |pace| {
        outbox.send("began").unwrap();
        while pace.is_wanted() {
            thread::yield_now();
        }
        outbox.send("unwanted").unwrap();
        pause().await;
        outbox.send("went on").unwrap();
    });
    assert_eq!(news.recv(), Ok("began"));
    drop(task);
    assert_eq!([news.recv(), news.recv()], [Ok("unwanted"), Err(RecvError)]);
}

#[test]
fn without_threads_a_task_moves_only_between_frames_and_is_freed_when_dropped() {
    without_threads();
    let (task, steps) = counting(Urgency::Spare);
    assert_eq!(steps.load(Relaxed), 0);
    (0..3).for_each(|_| run_for(Duration::ZERO));
    assert_eq!(steps.load(Relaxed), 3);
    drop(task);
    run_for(Duration::MAX);
    assert_eq!((steps.load(Relaxed), Arc::strong_count(&steps)), (3, 1));
}

#[test]
fn equals_share_alike_and_what_is_awaited_goes_first_but_starves_nothing() {
    without_threads();
    let [(_one, first), (_two, second)] = [Urgency::Spare; 2].map(counting);
    take_turns(100);
    assert_eq!([&first, &second].map(|steps| steps.swap(0, Relaxed)), [50, 50]);
    let (task, late) = counting(Urgency::Awaited);
    let taken = || [&first, &second, &late].map(|steps| steps.swap(0, Relaxed));
    take_turns(1);
    assert_eq!(taken(), [0, 0, 1]);
    take_turns(10 * (PRECEDENCE + 2));
    assert_eq!(taken(), [10, 10, 10 * PRECEDENCE]);
    task.set_urgency(Urgency::Spare);
    take_turns(30);
    assert_eq!(taken(), [10, 10, 10]);
}

#[test]
fn patience_is_used_up_by_work_and_not_by_pauses() {
    const PATIENCE: Duration = Duration::from_millis(500);
    without_threads();
    let mut task = Task::start(Urgency::Spare, async |pace| {
        let goes_on = pace.patience(PATIENCE);
        pause().await;
        let after_the_pause = goes_on();
        thread::sleep(PATIENCE);
        (after_the_pause, goes_on())
    });
    run_for(Duration::ZERO);
    thread::sleep(PATIENCE);
    run_for(Duration::ZERO);
    assert_eq!(task.take(), Some((true, false)));
}

#[test]
fn finishing_waits_for_every_job_in_order() {
    let (outbox, done) = mpsc::channel();
    let mut worker = Worker::start(move |jobs| outbox.send(jobs).unwrap());
    (0..1000).for_each(|job| worker.give(job));
    worker.finish();
    worker.give(1000);
    assert!(done.try_iter().flatten().eq(0..1000));
}

#[test]
fn without_threads_a_job_waits_for_no_task_and_no_frame() {
    without_threads();
    let ((outbox, done), _long) = (mpsc::channel(), counting(Urgency::Awaited));
    let mut worker = Worker::start(move |jobs| outbox.send(jobs).unwrap());
    worker.give(1);
    assert_eq!(done.try_recv(), Ok(vec![1]));
    worker.finish();
    worker.give(2);
    assert!(done.try_recv().is_err());
}
