//! The import in hand. It outlives redraws, and does long work in slices so that the page stays alive.

use std::cell::RefCell;
use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::{clock, files, js, library};
use crate::formats::backup::BackupError;
use crate::formats::import::{Choices, ImportError, Job, Layout, Merge, Preview, Role, Table};
use crate::league::League;
use crate::league::standings::Standings;
use crate::systems::Rules;
use crate::ui::kit::{Form, Values};
use crate::ui::parts::{keep, settings};
use crate::ui::state;

const SLICE_MILLISECONDS: f64 = 40.0;
/// The share of the progress bar that goes to cutting the file into cells.
const SCANNING: f64 = 0.25;

pub struct Ready {
    pub preview: Preview,
    pub standings: Standings,
    /// The stored league that the preview grew from.
    pub base: Option<Arc<League>>,
    /// Tells one preview from the next.
    pub run: u32,
}

#[derive(Default)]
pub struct Desk {
    /// The form on screen, which a redraw replaces.
    pub form: Option<Form>,
    /// The address at which the file was given.
    pub place: String,
    pub source_name: String,
    /// Why the source is no table.
    pub refusal: String,
    /// A backup of a league that is here already.
    pub backup: Option<Arc<League>>,
    pub table: Option<Arc<Table>>,
    pub layout: Option<Layout>,
    /// The key of the system for which the layout was guessed.
    guessed_for: &'static str,
    pub merges: Vec<Merge>,
    /// The date that could be read both ways. The question stays on screen once it is answered.
    pub open_date: String,
    /// Why the table gives no preview.
    pub obstacle: String,
    pub ready: Option<Arc<Ready>>,
    pub progress: Option<f64>,
    /// Counts the sources given.
    pub source_number: u32,
    /// Work begun under an earlier number has been overtaken.
    run: u32,
}

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// Whatever calls this is redrawn when the desk changes.
pub fn watch<T>(read: impl FnOnce(&Desk) -> T) -> T {
    CHANGED.with(Track::track);
    DESK.with_borrow(read)
}

fn change(change: &mut dyn FnMut(&mut Desk)) {
    DESK.with_borrow_mut(|desk| change(desk));
    CHANGED.with(Notify::notify);
}

/// Takes up the work left at this address, and drops any from another.
pub fn sit_down(form: Form, place: &str) {
    DESK.with_borrow_mut(|desk| {
        if desk.place != place {
            *desk = Desk { place: place.to_owned(), run: desk.run + 1, ..Desk::default() };
        }
        desk.form = Some(form);
    });
}

pub fn clear() {
    change(&mut |desk| {
        let (place, source_number) = (desk.place.clone(), desk.source_number + 1);
        *desk = Desk { form: desk.form, place, source_number, run: desk.run + 1, ..Desk::default() };
    });
}

/// Starts on a file, or on pasted text, which has no name.
pub fn take(name: String, contents: files::Contents) {
    clear();
    let opened = match contents {
        Ok(bytes) => match Table::open(&bytes) {
            Err(ImportError::Json) => match keep::restore(&bytes) {
                Ok(backup) => return change(&mut |desk| desk.backup.clone_from(&backup)),
                Err(BackupError::NotABackup) => Err(ImportError::Json.to_string()),
                Err(error) => Err(error.to_string()),
            },
            other => other.map_err(|error| error.to_string()),
        },
        Err(error) => Err(error.to_string()),
    };
    change(&mut |desk| {
        desk.source_name.clone_from(&name);
        desk.refusal = opened.as_ref().err().cloned().unwrap_or_default();
    });
    let mut unread = opened.ok();
    in_slices(Box::new(move || {
        if let Some(part) = unread.as_mut()?.scan() {
            return Some(part * SCANNING);
        }
        adopt(unread.take()?);
        None
    }));
}

/// Fills in what the table says about its league, unless the keeper has said otherwise.
fn adopt(table: Table) -> Option<()> {
    let (form, table) = (DESK.with_borrow(|desk| desk.form)?, Arc::new(table));
    let mut values = Values::default();
    ["order", "repeats", "bottom"].iter().for_each(|key| values.set(key, ""));
    if !form.is_on("own-system") {
        values.set("system", Layout::likely_system(&table).unwrap_or("zone"));
    }
    if !form.is_on("own-name") {
        values.set("name", &Layout::guess(&table, &Rules::from_key("zone")?, None).title(&table));
    }
    form.set_all(&values);
    change(&mut |desk| desk.table = Some(Arc::clone(&table)));
    js::later(0, Box::new(refresh));
    Some(())
}

pub fn column_key(column: usize) -> String {
    format!("c{column}")
}

pub fn assign(column: usize, role: Role) {
    if let Some(mut layout) = DESK.with_borrow(|desk| desk.layout.clone()) {
        layout.assign(column, role);
        lay_out(layout);
    }
}

pub fn set_header(has_header: bool) {
    if let (Some(table), Some(rules)) = DESK.with_borrow(|desk| (desk.table.clone(), Rules::from_key(desk.guessed_for)))
    {
        lay_out(Layout::guess(&table, &rules, Some(has_header)));
    }
}

fn lay_out(layout: Layout) {
    let mut values = Values::default();
    values.set_flag("header", layout.header.is_some());
    for (column, role) in layout.roles.iter().enumerate() {
        values.set(&column_key(column), role.label());
    }
    change(&mut |desk| desk.layout = Some(layout.clone()));
    if let Some(form) = DESK.with_borrow(|desk| desk.form) {
        form.set_all(&values);
    }
}

/// Takes a merge on, or takes it back.
pub fn toggle_merge(merge: &Merge) {
    change(&mut |desk| match desk.merges.iter().position(|taken| taken == merge) {
        Some(position) => drop(desk.merges.remove(position)),
        None => desk.merges.push(merge.clone()),
    });
    refresh();
}

/// Works out the preview again, from the form as it stands.
pub fn refresh() {
    let Some((form, table)) = DESK.with_borrow(|desk| desk.form.zip(desk.table.clone())) else { return };
    let base = state::stored_league(&form.get("into"));
    let Some(league) = base.as_deref().cloned().or_else(|| new_league(form)) else {
        return stop("Correct the settings to see the preview.".to_owned());
    };
    if DESK.with_borrow_mut(|desk| std::mem::replace(&mut desk.guessed_for, league.rules.key())) != league.rules.key() {
        lay_out(Layout::guess(&table, &league.rules, None));
    }
    let (Some(layout), merges) = DESK.with_borrow(|desk| (desk.layout.clone(), desk.merges.clone())) else { return };
    let day_first = form.is_on("order").then(|| form.get("order") == "day");
    let choices = Choices { day_first, merges, add_repeats: form.is_on("repeats"), from_bottom: form.is_on("bottom") };
    let mut job = match Job::new(table, layout, league, choices, clock::today()) {
        Ok(job) => Some(job),
        Err(ImportError::DayOrMonth { example, .. }) => {
            change(&mut |desk| desk.open_date.clone_from(&example));
            return stop(String::new());
        }
        Err(error) => return stop(error.to_string()),
    };
    in_slices(Box::new(move || {
        match job.as_mut()?.step() {
            Ok(Some(part)) => return Some(SCANNING + part * (1.0 - SCANNING)),
            Ok(None) => {
                let preview = job.take()?.finish();
                let standings = preview.league.standings(preview.league.last_day().unwrap_or(clock::today()));
                let ready =
                    Arc::new(Ready { preview, standings, base: base.clone(), run: DESK.with_borrow(|desk| desk.run) });
                change(&mut |desk| (desk.ready, desk.obstacle) = (Some(Arc::clone(&ready)), String::new()));
            }
            Err(error) => stop(error.to_string()),
        }
        None
    }));
}

/// It gets the form's name when it is saved.
fn new_league(form: Form) -> Option<League> {
    let mut reader = form.reader();
    let rules = settings::read(&mut reader, &Rules::from_key(&form.get("system"))?);
    reader.finish(League::new(library::new_id(), "Unnamed".to_owned(), rules))
}

fn stop(obstacle: String) {
    change(&mut |desk| {
        desk.obstacle.clone_from(&obstacle);
        (desk.ready, desk.progress, desk.run) = (None, None, desk.run + 1);
    });
}

/// Each call does a little, and gives the part done or `None` at the end.
type Work = Box<dyn FnMut() -> Option<f64>>;

/// Overtakes any work in hand. Work that ends within one slice shows no progress bar.
fn in_slices(work: Work) {
    let run = DESK.with_borrow_mut(|desk| {
        desk.run += 1;
        desk.run
    });
    slice(run, work);
}

fn slice(run: u32, mut work: Work) {
    if DESK.with_borrow(|desk| desk.run) != run {
        return;
    }
    let pause = clock::milliseconds() + SLICE_MILLISECONDS;
    let mut progress = work();
    while progress.is_some() && clock::milliseconds() < pause {
        progress = work();
    }
    change(&mut |desk| desk.progress = progress);
    if progress.is_some() {
        js::later(0, Box::new(move || slice(run, work)));
    }
}
