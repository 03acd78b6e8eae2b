//! The import in hand. It outlives redraws, and does long work in slices so that the page stays alive.

use std::cell::{Ref, RefCell, RefMut};
use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::{clock, dom, files, library};
use crate::formats::backup::BackupError;
use crate::formats::import::{Choices, ImportError, Job, Layout, Merge, Preview, Role, Sheet};
use crate::league::League;
use crate::league::standings::Standings;
use crate::systems::Rules;
use crate::ui::kit::{Form, Values};
use crate::ui::parts::settings;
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
    pub has_source: bool,
    pub source_name: String,
    /// Why the source is no table.
    pub refusal: String,
    /// A backup of a league that is here already.
    pub backup: Option<Arc<League>>,
    pub table: Option<Arc<Sheet>>,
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
    static DESK: &'static RefCell<Desk> = Box::leak(Box::default());
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

fn desk() -> RefMut<'static, Desk> {
    DESK.with(|desk| desk.borrow_mut())
}

/// Whatever calls this is redrawn when the desk changes.
pub fn watch() -> Ref<'static, Desk> {
    CHANGED.with(Track::track);
    DESK.with(|desk| desk.borrow())
}

/// The screen is redrawn once the work in hand has returned.
fn change() -> RefMut<'static, Desk> {
    CHANGED.with(Notify::notify);
    desk()
}

/// Takes up the work left at this address, and drops any from another.
pub fn resume_at(form: Form, place: &str) {
    if desk().place != place {
        clear();
    }
    let mut desk = desk();
    (desk.form, desk.place) = (Some(form), place.to_owned());
}

pub fn clear() {
    let mut desk = change();
    let (place, source_number) = (std::mem::take(&mut desk.place), desk.source_number + 1);
    *desk = Desk { form: desk.form, place, source_number, run: desk.run + 1, ..Desk::default() };
}

/// Starts on a file, or on pasted text, which has no name.
pub fn take(name: String, contents: files::Contents) {
    clear();
    change().source_name = name;
    desk().has_source = true;
    let mut unread = open(contents).unwrap_or_else(|refusal| {
        change().refusal = refusal;
        None
    });
    in_slices(Box::new(move || {
        if let Some(part) = unread.as_mut()?.scan() {
            return Some(part * SCANNING);
        }
        adopt(unread.take()?);
        None
    }));
}

/// A backup is restored on the spot, and gives no table.
fn open(contents: files::Contents) -> Result<Option<Sheet>, String> {
    let bytes = contents.map_err(|error| error.to_string())?;
    match Sheet::open(&bytes) {
        Ok(table) => Ok(Some(table)),
        Err(ImportError::Json) => match state::keeper().restore(&bytes).map(|mut known| known.pop()) {
            Ok(backup) => {
                change().backup = backup;
                Ok(None)
            }
            Err(BackupError::NotABackup) => Err(ImportError::Json.to_string()),
            Err(error) => Err(error.to_string()),
        },
        Err(error) => Err(error.to_string()),
    }
}

/// Fills in what the table says about its league, unless the keeper has said otherwise.
fn adopt(table: Sheet) -> Option<()> {
    let (form, table) = (desk().form?, Arc::new(table));
    let mut values = Values::default();
    ["order", "repeats", "edited", "bottom"].iter().for_each(|key| values.set(key, ""));
    if !form.is_on("own-system") {
        values.set("system", Layout::likely_system(&table).unwrap_or("zone"));
    }
    if !form.is_on("own-name") {
        values.set("name", &Layout::guess(&table, &Rules::from_key("zone")?, None).title(&table));
    }
    form.set_all(&values);
    change().table = Some(table);
    dom::later(0, refresh);
    Some(())
}

pub fn column_key(column: usize) -> String {
    format!("c{column}")
}

pub fn assign(column: usize, role: Role) {
    let layout = desk().layout.take();
    if let Some(mut layout) = layout {
        layout.assign(column, role);
        lay_out(layout);
    }
}

pub fn set_header(has_header: bool) {
    let table = desk().table.clone();
    let rules = Rules::from_key(desk().guessed_for);
    if let (Some(table), Some(rules)) = (table, rules) {
        lay_out(Layout::guess(&table, &rules, Some(has_header)));
    }
}

fn lay_out(layout: Layout) {
    let mut values = Values::default();
    values.set_flag("header", layout.header.is_some());
    for (column, role) in layout.roles.iter().enumerate() {
        values.set(&column_key(column), role.label());
    }
    change().layout = Some(layout);
    let form = desk().form;
    if let Some(form) = form {
        form.set_all(&values);
    }
}

/// Takes a merge on, or takes it back.
pub fn toggle_merge(merge: &Merge) {
    let position = desk().merges.iter().position(|taken| taken == merge);
    match position {
        Some(position) => drop(change().merges.remove(position)),
        None => change().merges.push(merge.clone()),
    }
    refresh();
}

/// Works out the preview again, from the form as it stands.
pub fn refresh() {
    let Some(form) = desk().form else { return };
    let Some(table) = desk().table.clone() else { return };
    let base = state::stored_league(&form.get("into"));
    let Some(league) = base.as_deref().cloned().or_else(|| new_league(form)) else {
        return stop("Correct the settings to see the preview.".to_owned());
    };
    if std::mem::replace(&mut desk().guessed_for, league.rules.key()) != league.rules.key() {
        lay_out(Layout::guess(&table, &league.rules, None));
    }
    let Some(layout) = desk().layout.clone() else { return };
    let merges = desk().merges.clone();
    let day_first = form.is_on("order").then(|| form.get("order") == "day");
    let choices = Choices {
        day_first,
        merges,
        add_repeats: form.is_on("repeats"),
        add_edited: form.is_on("edited"),
        from_bottom: form.is_on("bottom"),
    };
    let mut job = match Job::new(table, layout, league, choices, clock::today()) {
        Ok(job) => Some(job),
        Err(ImportError::DayOrMonth { example, .. }) => {
            change().open_date = example;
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
                let mut desk = change();
                desk.ready = Some(Arc::new(Ready { preview, standings, base: base.clone(), run: desk.run }));
                desk.obstacle.clear();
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
    let mut desk = change();
    (desk.obstacle, desk.ready, desk.progress, desk.run) = (obstacle, None, None, desk.run + 1);
}

/// Each call does a little, and gives the part done or `None` at the end.
type Work = Box<dyn FnMut() -> Option<f64>>;

/// Overtakes any work in hand. Work that ends within one slice shows no progress bar.
fn in_slices(work: Work) {
    let run = desk().run + 1;
    desk().run = run;
    slice(run, work);
}

fn slice(run: u32, mut work: Work) {
    if desk().run != run {
        return;
    }
    let pause = clock::milliseconds() + SLICE_MILLISECONDS;
    let mut progress = work();
    while progress.is_some() && clock::milliseconds() < pause {
        progress = work();
    }
    change().progress = progress;
    if progress.is_some() {
        dom::later(0, move || slice(run, work));
    }
}
