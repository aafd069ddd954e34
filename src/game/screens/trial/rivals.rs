//! The ghosts that a level can be raced against, and the choice among them.

use std::rc::Rc;

use super::entrants::{self, Field, Friends};
use crate::game::screens::pause::Wish;
use crate::level::Level;
use crate::picture::{Canvas, Font, Icon};
use crate::platform::tasks::{Task, Urgency};
use crate::replay::Timed;
use crate::shell::context::Context;
use crate::shell::screen::Go;
use crate::shell::ui::{Choice, Menu, Page, Row, Value};

/// In the order of the list.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Who {
    /// The replay that the race was opened with.
    Challenger,
    Own,
    Steady,
    Fastest,
    /// By the name of a file.
    Friend(String),
    Nobody,
}

impl Who {
    fn message(&self) -> &'static str {
        match self {
            Self::Challenger | Self::Friend(_) => "rival-friend",
            Self::Own => "rival-own",
            Self::Steady => "rival-steady",
            Self::Fastest => "rival-fastest",
            Self::Nobody => "rival-nobody",
        }
    }
}

struct Rival {
    who: Who,
    run: Rc<Timed>,
    is_fair: bool,
}

pub(super) struct Rivals {
    /// The row after them is for nobody.
    list: Vec<Rival>,
    chosen: Who,
    menu: Menu,
    looking: Option<Task<Friends>>,
}

impl Rivals {
    pub fn new(level: &Level, Field { challenger, own, ghosts, friends }: Field) -> Self {
        let known = [
            (Who::Challenger, challenger),
            (Who::Own, own),
            (Who::Steady, ghosts.steady),
            (Who::Fastest, ghosts.fastest),
        ];
        let list: Vec<_> = known.into_iter().filter_map(|(who, run)| Some(Rival::new(who, run?, level))).collect();
        // With none, the player's first finish is the next one's ghost.
        let chosen = list.first().map_or(Who::Own, |rival| rival.who.clone());
        let mut rivals = Self { list, chosen, menu: Menu::default(), looking: None };
        rivals.set_friends(friends, level);
        rivals.menu.selected = 0;
        rivals
    }

    /// Reads the folder again, in the background.
    pub fn look_for_friends(&mut self, level: &Level, cx: &Context) {
        let (level, folder) = (level.clone(), entrants::folder(cx));
        self.looking = Some(Task::start(Urgency::Spare, async move |_| entrants::friends(&level, &folder).await));
        self.select(&self.chosen.clone());
    }

    pub fn is_looking(&self) -> bool {
        self.looking.is_some()
    }

    /// The selection stays with its rival.
    fn set_friends(&mut self, friends: Friends, level: &Level) {
        let selected = self.at(self.menu.selected).clone();
        self.list.retain(|rival| !matches!(rival.who, Who::Friend(_)));
        self.list.extend(friends.into_iter().map(|(name, run)| Rival::new(Who::Friend(name), run, level)));
        self.select(&selected);
    }

    fn select(&mut self, who: &Who) {
        let place = self.list.iter().position(|rival| rival.who == *who);
        self.menu.selected = place.unwrap_or(if *who == Who::Nobody { self.list.len() } else { 0 });
    }

    pub fn set_own(&mut self, run: Timed, level: &Level) {
        self.list.retain(|rival| rival.who != Who::Own);
        self.list.insert(self.list.partition_point(|rival| rival.who < Who::Own), Rival::new(Who::Own, run, level));
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn chosen(&self) -> Option<Rc<Timed>> {
        self.list.iter().find(|rival| rival.who == self.chosen).map(|rival| Rc::clone(&rival.run))
    }

    fn at(&self, row: usize) -> &Who {
        self.list.get(row).map_or(&Who::Nobody, |rival| &rival.who)
    }

    /// The message of the selected row.
    pub fn selected(&self) -> &'static str {
        self.at(self.menu.selected).message()
    }

    pub fn update(&mut self, level: &Level, cx: &mut Context) -> Option<Wish> {
        if let Some(friends) = self.looking.as_mut().and_then(Task::take) {
            self.looking = None;
            self.set_friends(friends, level);
        }
        match self.menu.update(cx, self.list.len() + 1)? {
            Choice::Picked(row) => self.chosen = self.at(row).clone(),
            Choice::Cancelled => return Some(Wish::Go(Go::Back)),
            Choice::Nudged(..) => return None,
        }
        Some(Wish::Restart)
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let row = |Rival { who, run, is_fair }: &Rival| Row {
            label: if let Who::Friend(name) = who {
                Font::Large.shortened(name, 170)
            } else {
                cx.words.say(who.message())
            },
            value: Value::Detail(run.time.to_string(), Some(if *is_fair { Icon::Clock } else { Icon::Feather })),
        };
        let nobody = Row { label: cx.words.say(Who::Nobody.message()), value: Value::Custom };
        Page::dialog(cx.words.say("rival-title"))
            .menu(&self.menu, self.list.iter().map(row).chain([nobody]))
            .note(cx.words.say("rival-help"))
            .hints("hint-race", "pause-leave")
            .draw(cx, canvas);
    }
}

impl Rival {
    fn new(who: Who, run: Timed, level: &Level) -> Self {
        Self { who, is_fair: run.replay.is_fair_on(level), run: Rc::new(run) }
    }
}
