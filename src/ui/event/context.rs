//! The event whose games are on the screen: the league's club night, or one of its tournaments.

use std::sync::Arc;

use ladderbook::formats::evening::StoredEvening;
use ladderbook::league::Draft;
use ladderbook::league::tournament::FirstMove;
use ladderbook::model::day::Day;
use ladderbook::model::game::EntryKind;
use ladderbook::model::game_kind::GameKind;
use ladderbook::pairing::{Evening, EveningGames, GameTable};
use leptos::prelude::*;

use crate::browser::evenings;
use crate::ui::components::arc_memo;
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::context::toast::about_entry;
use crate::ui::entry::stakes::change_text;
use crate::ui::tournament::Shown;

/// Provided as context for a stored league, and again around a tournament's screens.
#[derive(Clone, Copy)]
pub struct EventContext {
    pub(super) editor_cx: EditorContext,
    /// The most recently stored evening. It may be from an earlier day.
    latest: RwSignal<Option<StoredEvening>>,
    is_resumed: RwSignal<bool>,
    day: Memo<Day>,
    evening: Memo<Arc<Evening>>,
    tonight: Memo<Arc<EveningGames>>,
    /// `None` for the club night.
    pub(super) tournament: Option<Shown>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct UnfinishedEvening {
    pub day: Day,
    /// How many games have no result.
    pub games: usize,
}

impl EventContext {
    pub fn provide(editor_cx @ EditorContext { library_cx, league_cx }: EditorContext) -> Self {
        let latest = RwSignal::new(evenings::read(&league_cx.league().id));
        let is_resumed = RwSignal::new(false);
        let is_before_dawn = watch_for_dawn();
        let day = Memo::new(move |_| {
            let today = library_cx.today();
            let is_still_running =
                |start_day: &Day| is_resumed.get() || (start_day.plus_days(1) == today && is_before_dawn.get());
            latest.read().as_ref().map(|stored| stored.day).filter(is_still_running).unwrap_or(today)
        });
        let tonight = arc_memo(move || EveningGames::of(league_cx.league(), day.get()));
        let evening = Memo::new(move |_| {
            let mut evening = match latest.get() {
                Some(stored) if stored.day == day.get() => stored.evening,
                earlier => earlier.map(|stored| stored.evening.next()).unwrap_or_default(),
            };
            evening.sync_with_log(&tonight.get());
            Arc::new(evening)
        });
        let event_cx = Self { editor_cx, latest, is_resumed, day, evening, tonight, tournament: None };
        let listener = window_event_listener_untyped("storage", move |_| event_cx.reload());
        on_cleanup(move || listener.remove());
        provide_context(event_cx);
        event_cx
    }

    /// Makes the screens below show this tournament's games, which are dated today.
    pub(super) fn provide_tournament(self, tournament: Shown) {
        let EditorContext { library_cx, league_cx } = self.editor_cx;
        let day = Memo::new(move |_| library_cx.today());
        let tonight = arc_memo(move || EveningGames::of(league_cx.league(), day.get()));
        provide_context(Self { day, tonight, tournament: Some(tournament), ..self });
    }

    pub(super) fn current() -> Self {
        expect_context()
    }

    pub fn is_under_way(self) -> bool {
        let has_people = |stored: &StoredEvening| stored.day == self.day() && !stored.evening.present.is_empty();
        self.latest.with(|latest| latest.as_ref().is_some_and(has_people))
    }

    /// The day on which the evening began, or `None` if none is under way. Its games get that date even after midnight.
    pub fn day_under_way(self) -> Option<Day> {
        self.is_under_way().then(|| self.day())
    }

    pub(super) fn day(self) -> Day {
        self.day.get()
    }

    pub(super) fn evening(self) -> Arc<Evening> {
        self.evening.get()
    }

    pub(super) fn tonight(self) -> Arc<EveningGames> {
        self.tonight.get()
    }

    /// An earlier evening, if any of its games has no result.
    pub(super) fn unfinished_evening(self) -> Option<UnfinishedEvening> {
        let StoredEvening { day, mut evening } = self.latest.get().filter(|stored| stored.day != self.day())?;
        let tonight = EveningGames::of(self.editor_cx.league_cx.league(), day);
        evening.sync_with_log(&tonight);
        let games = evening.unfinished(&tonight).count();
        (games > 0).then_some(UnfinishedEvening { day, games })
    }

    pub(super) fn resume(self) {
        self.is_resumed.set(true);
    }

    pub(super) fn end(self) {
        let next = self.evening().next();
        self.is_resumed.set(false);
        self.store(self.editor_cx.library_cx.today(), next);
    }

    /// Reads the evening from storage again, because another tab may have changed it.
    pub(super) fn reload(self) {
        let stored = evenings::read(&self.editor_cx.league_cx.league().id);
        if stored.is_some() && stored != *self.latest.read_untracked() {
            self.latest.set(stored);
        }
    }

    pub(super) fn change(self, change: impl FnOnce(&mut Evening, &EveningGames)) {
        self.reload();
        let mut evening = Evening::clone(&self.evening());
        change(&mut evening, &self.tonight());
        self.store(self.day(), evening);
    }

    /// What each game is: a match of some length, or a Diplomacy board.
    pub(super) fn game(self) -> EntryKind {
        self.tournament.map_or_else(|| self.evening().kind(&self.tonight().league), |shown| shown.get().game.clone())
    }

    pub(super) fn first_move(self) -> FirstMove {
        self.tournament.map_or_else(|| self.evening().first_move, |shown| shown.get().tournament.terms.first_move)
    }

    /// Builds a draft of the game at `table`, with its sides finishing in `places`.
    pub(super) fn draft(self, table: &GameTable, places: &[u8], is_decisive: bool) -> Option<Draft> {
        let tonight = self.tonight();
        let mut kind = self.game();
        if let EntryKind::Match(terms) = &mut kind {
            terms.decisive = is_decisive;
        }
        let mut draft = tonight.draft(kind, &table.sides, places).ok()?;
        draft.entry.game_kind = self.game_kind();
        Some(draft)
    }

    /// As in "Table 3", or "Board 3" in Diplomacy.
    pub(super) fn table_name(self, table: &GameTable) -> String {
        let is_board = untrack(|| self.editor_cx.league_cx.league().system_info().games.board);
        let is_left_over =
            self.tournament.zip(table.round).is_some_and(|(shown, round)| shown.get().is_left_over(round.number));
        match table.number {
            // Its table may have gone to another game of the round.
            _ if table.round.is_some() && table.result(&self.tonight()).is_some() => "Finished".to_owned(),
            Some(number) => format!("{} {number}", if is_board { "Board" } else { "Table" }),
            None if is_left_over => "Still to be played".to_owned(),
            None => "Waiting for a table".to_owned(),
        }
    }

    /// Each of the club night's tables that is still playing: its name, and who sits at it.
    pub fn open_tables(self) -> Vec<(String, String)> {
        self.evening().unfinished(&self.tonight()).map(|table| (self.table_name(table), table.words())).collect()
    }

    pub(super) fn game_kind(self) -> Option<GameKind> {
        match (self.tournament, &self.evening().game_kind) {
            (Some(shown), _) => shown.get().tournament.terms.game_kind.clone(),
            (None, Some(chosen)) => GameKind::parse(chosen).ok()?,
            (None, None) => self.tonight().league.last_kind(),
        }
    }

    /// The rating change that `draft` would give a side, as text.
    pub(super) fn rating_change_text(self, draft: Option<Draft>, side: usize) -> Option<String> {
        let tonight = self.tonight();
        let draft = tonight.league.prepare(&draft?).ok()?;
        Some(change_text(&draft, &tonight.changes(&draft), side, tonight.league.system().decimals()))
    }

    /// Saves a game as this table's result.
    pub(super) fn record(self, table: &GameTable, draft: Draft) -> Option<()> {
        let words = draft.describe(&self.editor_cx.league_cx.league().rules);
        let save = SaveOptions::new(format!("recording “{words}”"), about_entry("Saved", &words, draft.entry.date));
        if let Some(round) = table.round {
            return self.editor_cx.save(save, &|league| league.record_in_round(round, draft.clone()));
        }
        self.reload();
        let mut evening = Evening::clone(&self.evening());
        self.editor_cx.save(save, &|league| league.record(draft.clone()))?;
        evening.finish(table, self.editor_cx.league_cx.league().log.last()?.id);
        self.store(self.day(), evening);
        Some(())
    }

    fn store(self, day: Day, evening: Evening) {
        let stored = StoredEvening { day, evening };
        evenings::write(&self.editor_cx.league_cx.league().id, &stored);
        self.latest.set(Some(stored));
    }
}

/// Whether it is before dawn. A tab may be left open overnight, so this checks the clock again whenever the user
/// returns or acts.
fn watch_for_dawn() -> Memo<bool> {
    let recheck_clock = Trigger::new();
    let events = ["pointerdown", "hashchange", "pageshow", "visibilitychange"];
    let listeners = events.map(|event| window_event_listener_untyped(event, move |_| recheck_clock.notify()));
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    Memo::new(move |_| {
        recheck_clock.track();
        evenings::is_before_dawn()
    })
}
