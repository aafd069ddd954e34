use std::cell::{Cell, RefCell};

use super::*;
use crate::platform::tasks::{Task, Urgency, run_for, without_threads};

const PIT: &str = "rules: 2\n---\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.P..O...............G.\n########^^^^^#########\n######################";

/// What is published if the work is wanted only this many times.
fn examined(examiner: &mut Examiner, text: &str, patience: usize) -> Vec<Analysis> {
    let draft = Draft::from_bytes(Path::new("a.level"), text.as_bytes()).unwrap();
    let mut lent = std::mem::take(examiner);
    without_threads();
    let mut task = Task::start(Urgency::Spare, async move |pace| {
        let (asked, published) = (Cell::new(0), RefCell::new(Vec::new()));
        let is_wanted = || asked.replace(asked.get() + 1) < patience;
        let publish = |analysis: &Analysis| published.borrow_mut().push(analysis.clone());
        lent.examine(draft, Offer::built_in(), pace, &is_wanted, &publish).await;
        (lent, published.into_inner())
    });
    run_for(Duration::MAX);
    let (returned, published) = task.take().unwrap();
    *examiner = returned;
    published
}

#[test]
fn the_verdict_comes_first_then_the_rating_and_then_the_items() {
    let mut published = examined(&mut Examiner::default(), PIT, usize::MAX);
    published.dedup_by(|later, earlier| [later.standing, earlier.standing] == [Standing::Solving; 2]);
    let [checked, solved, .., rated, last] = &published[..] else { panic!("too little was published") };
    assert_eq!(checked.standing, Standing::Solving);
    assert!(matches!(solved.standing, Standing::Solved(..)) && solved.figures().is_none() && solved.progress.is_some());
    assert!(matches!(rated.standing, Standing::Solved(_, Items::Searching)));
    assert!(rated.figures().is_some() && rated.progress.is_none());
    assert!(matches!(last.standing, Standing::Solved(_, Items::AllTaken(_))));
}

#[test]
fn a_search_that_is_no_longer_wanted_stops_and_gives_no_verdict() {
    let published = examined(&mut Examiner::default(), PIT, 2);
    assert_eq!(published.iter().map(|analysis| analysis.standing).collect::<Vec<_>>(), [Standing::Solving]);
}

#[test]
fn after_an_edit_off_the_route_the_verdict_and_the_figures_need_no_search() {
    let mut examiner = Examiner::default();
    let before = examined(&mut examiner, PIT, usize::MAX).pop().unwrap();
    // It is wanted only for the checks, so no search can start.
    let after = examined(&mut examiner, &PIT.replacen("---\n.", "---\n#", 1), 1).pop().unwrap();
    assert_eq!((after.standing, after.figures()), (before.standing, before.figures()));
}

#[test]
fn what_an_edit_has_made_untrue_is_not_kept() {
    let mut examiner = Examiner::default();
    let before = examined(&mut examiner, PIT, usize::MAX).pop().unwrap();
    let wider = examined(&mut examiner, &PIT.replace("^^^^^####", "^^^^^^^^^"), usize::MAX).pop().unwrap();
    assert!(wider.figures().unwrap().0 > before.figures().unwrap().0);
    let with_a_coin = examined(&mut examiner, &PIT.replacen("---\n.\n.", "---\nO#\n##", 1), usize::MAX).pop().unwrap();
    assert!(matches!(with_a_coin.standing, Standing::Solved(_, Items::Missed(1))));
}
