//! What the keeper says about a sheet of results: the league's name and rules, its Form, and the importer's answers.

use std::sync::Arc;

use ladderbook::formats::published::setup::{self, LiveLink, Plan};
use ladderbook::formats::published::{FormAddress, PublishedError};
use ladderbook::import::league_hints;
use ladderbook::import::progress::OnProgress;
use ladderbook::league::League;
use ladderbook::systems::Rules;
use leptos::prelude::*;

use super::ResultsFile;
use super::link::ReadyLink;
use super::questions::{Answered, Questions};
use crate::browser::clock;
use crate::ui::components::{Field, FieldError, FieldFold, Form, Input, Select, choices, remount};
use crate::ui::context::editor::EditorContext;
use crate::ui::import::work::{Progress, Work};
use crate::ui::settings::look::{LookFields, LookInputs};
use crate::ui::settings::setting_fields::{SettingFields, SettingInputs};

/// The fields that describe a league which this browser does not keep.
#[derive(Clone, Copy)]
struct LeagueFields {
    start: StoredValue<League>,
    name: Field<String>,
    system: Field<usize>,
    settings: StoredValue<Vec<SettingFields>>,
    look: LookFields,
}

impl LeagueFields {
    /// They start from the link that is being made again, or else from what the sheet suggests.
    fn new(form: Form, file: &ResultsFile) -> Self {
        let start = file
            .address
            .empty_league()
            .ok()
            .flatten()
            .unwrap_or_else(|| league_hints::likely_league(&file.source.sheets[0]));
        let with_settings = |rules: Rules| if rules.key() == start.rules.key() { start.rules.clone() } else { rules };
        Self {
            name: form.field("name", &start.name, |typed| {
                let mut league = League::new(String::new(), String::new(), Rules::all()[0].clone());
                league.set_name(typed).map(|()| league.name).map_err(|fault| FieldError::Unfinished(fault.to_string()))
            }),
            system: form.choice("system", start.rules.key(), |key| Rules::all().iter().position(|it| it.key() == key)),
            settings: StoredValue::new(
                Rules::all().map(|rules| SettingFields::new(form, &with_settings(rules))).into(),
            ),
            look: LookFields::new(form, &start.look),
            start: StoredValue::new(start),
        }
    }

    fn unnamed(self) -> Option<League> {
        let rules = self.settings.read_value()[self.system.get()?].rules()?;
        Some(League { name: String::new(), rules, look: self.look.look()?, ..self.start.get_value() })
    }

    fn league(self) -> Option<League> {
        Some(League { name: self.name.get()?, ..self.unnamed()? })
    }
}

#[component]
fn LeagueInputs(fields: LeagueFields) -> impl IntoView {
    let LeagueFields { name, system, settings, look, .. } = fields;
    let more = move |system: Option<usize>| {
        let fields = system.map(|system| settings.read_value()[system]).filter(|fields| !fields.is_empty());
        fields
            .map(|fields| view! { <FieldFold summary="How ratings move"><SettingInputs fields /></FieldFold> })
            .into_any()
    };
    view! {
        <Input field=name label="League name" />
        <Select field=system label="What do you play?" options=choices(Rules::all().map(|rules| (rules.key(), rules.system_info().choice_label()))) />
        {remount(move || system.get(), more)}
        <FieldFold summary="Colour and emoji"><LookInputs fields=look /></FieldFold>
    }
}

#[component]
pub(super) fn Results(file: Arc<ResultsFile>, form: Form, editor_cx: Option<EditorContext>) -> impl IntoView {
    let has_emails = setup::has_emails(&file.source);
    let fields = editor_cx.is_none().then(|| LeagueFields::new(form, &file));
    let form_address = form.optional("form", &file.address.form().map(|it| it.url()).unwrap_or_default(), |text| {
        FormAddress::of_pasted(text).map_err(|fault| FieldError::Unfinished(fault.to_string()))
    });
    let league = Memo::new(move |_| match editor_cx {
        Some(editor_cx) => {
            let kept = editor_cx.league_cx.league();
            let empty = League::new(String::new(), kept.name.clone(), kept.rules.clone());
            Some(League { look: kept.look.clone(), ranking: kept.ranking, ..empty })
        }
        None => fields?.league(),
    });
    // Another sort of game raises other questions.
    let answered = RwSignal::new(Vec::<Answered>::new());
    let games =
        Memo::new(move |last: Option<&Option<_>>| league.read().as_ref().map(|it| it.system_info().games).or(*last?));
    Effect::watch(move || games.get(), move |_, old, _| (old != Some(&None)).then(|| answered.set(Vec::new())), false);
    let work = Work::new();
    let outcome = RwSignal::new(None::<Result<LiveLink, PublishedError>>);
    Effect::new(move || {
        let file = Arc::clone(&file);
        let answers = answered.read().iter().map(|it| it.value.clone()).collect();
        // The questions do not depend on the name, so they are asked while it is still missing.
        let league = league.get().or_else(|| fields.and_then(LeagueFields::unnamed));
        let plan = league.map(|league| Plan {
            location: file.address.location.clone(),
            league,
            form: form_address.get().flatten(),
            answers,
        });
        let make = async move |on_progress: OnProgress<'_>| {
            Some(plan?.link(&file.bytes, &file.source, clock::today(), on_progress).await)
        };
        untrack(|| work.start(make, move |made| outcome.set(made)));
    });
    let open = Memo::new(move |_| match outcome.get()? {
        Err(PublishedError::Question(question)) => Some(question),
        _ => None,
    });
    let is_complete = Memo::new(move |_| league.read().is_some() && form_address.get().is_some());
    let draw = move |(outcome, is_complete): (Option<Result<LiveLink, PublishedError>>, bool)| {
        match outcome {
        Some(Err(PublishedError::Question(_))) => view! { <p class="hint" role="status">"The link appears here once the question above is answered."</p> }.into_any(),
        Some(Err(fault)) => view! { <p class="fault" role="alert">{fault.to_string()}</p> }.into_any(),
        Some(Ok(LiveLink { address, preview })) if is_complete => {
            view! { <ReadyLink address preview=Arc::new(preview) has_emails editor_cx /> }.into_any()
        }
        _ if is_complete => ().into_any(),
        _ => view! { <p class="hint" role="status">"The link appears here once the league has a name, and the other fields are right."</p> }.into_any(),
    }
    };
    view! {
        <section class="card">
            <h2>"The league"</h2>
            {fields.map(|fields| view! { <LeagueInputs fields /> })}
            <Questions answered open />
            <Input field=form_address label="Link to your Google Form" placeholder="none" hint="If you give one, members get an “Enter a result” button that opens it." />
            <Progress work />
        </section>
        {remount(move || (outcome.get(), is_complete.get()), draw)}
    }
}
