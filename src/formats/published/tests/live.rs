//! A link that is made once, and a sheet that goes on changing.

use super::addresses::ID;
use super::read;
use crate::formats::export;
use crate::formats::published::setup::{self, LiveLink, Plan};
use crate::formats::published::{Address, FormAddress, Published, PublishedError, lag};
use crate::import::problem::ImportError;
use crate::import::progress;
use crate::import::question::Topic;
use crate::import::sheets::Source;
use crate::league::look::Colour;
use crate::league::{League, Ranking};
use crate::systems::Rules;
use crate::systems::settings::Value;
use crate::testing::dated::{club, day};

const FORM: &str = "Timestamp,Date,Winner,Loser\n14/03/2024 20:01:00,14/03/2024,Annika,Bo\n";

fn source(csv: &str) -> Source {
    progress::at_once(async |on_progress| Source::of_file(csv.as_bytes(), None, on_progress).await).unwrap()
}

fn plan(league: League, answers: &[&str]) -> Plan {
    let answers = answers.iter().map(|&answer| answer.to_owned()).collect();
    Plan { location: Address::of_pasted(ID).unwrap().location, league, form: None, answers }
}

fn made(plan: &Plan, csv: &str) -> Result<LiveLink, PublishedError> {
    progress::at_once(async |on_progress| plan.link(csv.as_bytes(), &source(csv), day("2024-03-20"), on_progress).await)
}

fn link(csv: &str, answers: &[&str]) -> String {
    made(&plan(club("zone"), answers), csv).unwrap().address.to_string()
}

fn skipped(published: &Published) -> Vec<usize> {
    published.skipped.iter().map(|problem| problem.line).collect()
}

#[test]
fn the_link_carries_the_league_and_fits_a_chat_message() {
    let mut league = club("zone");
    league.set_name("Café & Co; 50%/50").unwrap();
    league.rules.set("start", Value::Number(1200.0)).unwrap();
    league.look.colour = Colour::Blue;
    league.ranking = Ranking { idle_days: Some(90), least_games: None };
    let form = FormAddress::of_pasted("https://forms.gle/Ab12Cd34Ef56Gh78J").ok();
    let text = made(&Plan { form: form.clone(), ..plan(league.clone(), &[]) }, FORM).unwrap().address.to_string();
    assert!(text.len() < 260 && text.ends_with(|c: char| c.is_ascii_alphanumeric()), "{text}");
    let shown = read(&text, FORM).unwrap().league;
    assert_eq!((&shown.name, &shown.look, shown.ranking), (&league.name, &league.look, league.ranking));
    assert_eq!((shown.final_rating("Annika"), Address::parse(&text).unwrap().form()), (1216.0, form));
}

#[test]
fn a_ladder_s_own_chart_travels_in_the_link() {
    let mut league = club("ladder");
    league.rules.set("chart", Value::Numbers((0..80).map(|cell| f64::from(cell - 5)).collect())).unwrap();
    let live = made(&plan(league.clone(), &[]), FORM).unwrap();
    assert_eq!(read(&live.address.to_string(), FORM).unwrap().league.rules, league.rules);
}

#[test]
fn a_form_with_no_responses_is_asked_about_dates_and_then_works() {
    let empty = "Timestamp,Email Address,Date,Winner,Loser\n";
    let Err(PublishedError::Question(question)) = made(&plan(club("zone"), &[]), empty) else { panic!("not asked") };
    assert_eq!(question.topic, Topic::DayOrMonth);
    assert!(setup::has_emails(&source(empty)) && !setup::has_emails(&source(FORM)));
    let address = link(empty, &["false"]);
    assert_eq!(read(&address, empty).unwrap().league.log, []);
    let league = read(&address, &format!("{empty}3/4/2024 9:00:00,a@example.org,3/4/2024,Ann,Bo")).unwrap().league;
    assert_eq!((league.log[0].date, league.words()), (day("2024-03-04"), vec!["Ann beat Bo".to_owned()]));
}

#[test]
fn columns_may_move_and_idle_ones_may_come_and_go() {
    let address = link(FORM, &[]);
    for csv in [
        "loser ,Date,Timestamp,WINNER\nBo,14/03/2024,14/03/2024 20:01:00,Annika",
        "Timestamp,Email Address,Date,Winner,Loser,Venue\n14/03/2024 20:01:00,a@example.org,14/03/2024,Annika,Bo,Pub",
        "Our results,,,\nTimestamp,Date,Winner,Loser\n14/03/2024 20:01:00,14/03/2024,Annika,Bo",
    ] {
        assert_eq!(read(&address, csv).unwrap().league.words(), ["Annika beat Bo"], "{csv}");
    }
}

#[test]
fn columns_that_no_longer_fit_give_no_table() {
    let address = link(FORM, &[]);
    let row = "14/03/2024 20:01:00,14/03/2024,Annika,Bo";
    for (csv, cause) in [
        (format!("Timestamp,Date,Player 1,Player 2\n{row}"), "column 3 (Winner) has been renamed"),
        (format!("Timestamp,Date,Winner,Loser,Draw?\n{row},yes\n{row},no"), "new column “Draw?”"),
        (format!("Timestamp,Date,Winner,Loser,Winner's partner,Loser's partner\n{row},Cy,Di"), "“Winner's partner”"),
        (
            format!("Timestamp,Date,Winner,Loser,Mit wem\n{row},Cy\n14/03/2024 20:02:00,14/03/2024,Cy,Di,Bo"),
            "“Mit wem”",
        ),
        (row.to_owned(), "column 2 (Date)"),
    ] {
        let Err(PublishedError::Import(ImportError::ColumnsChanged(told))) = read(&address, &csv) else {
            panic!("{csv}")
        };
        assert!(told.contains(cause), "{told}");
    }
}

#[test]
fn a_member_s_slips_are_pointed_out_by_their_rows() {
    let first = "Timestamp,Date,Player 1,Player 2,Score 1,Score 2\n2024-03-01 20:00:00,2024-03-01,Ann Berg,Bo,3,1\n";
    let later = [
        "2024-03-01 20:00:00,2024-03-01,Ann Berg,Bo,3,1",
        "2024-03-01 20:05:00,2024-03-01,Bo,Ann Berg,1,3",
        "2024-03-02 20:00:00,1924-03-02,Bo,Cy,3,0",
        "2024-03-02 20:10:00,2024-03-02,Ann,Cy,3,0",
        "2024-03-02 20:20:00,2042-03-02,Bo,Cy,3,0",
        "2024-03-02 20:30:00,2024-03-02,Bo,Cy,3,0",
        "2024-03-02 20:40:00,2024-03-02,Bo,Cy,3,0",
    ];
    let published = read(&link(first, &[]), &format!("{first}{}", later.join("\n"))).unwrap();
    assert_eq!(Vec::from_iter(published.slips.iter().map(|slip| slip.line)), [3, 4, 5, 6, 7]);
    assert_eq!(published.caveat().unwrap(), "5 rows may be wrong");
}

#[test]
fn rows_in_doubt_are_listed_by_their_row_and_block_nothing() {
    let first = "Date,Player 1,Player 2,Result,Notes\n2024-03-01,Ann,Bo,1-0,\"Two\nlines\"\n";
    let address = link(first, &[]);
    let later = [
        "2024-03-02,Cy,Cy,1-0,",
        "2024-03-02,Ann,Cy,zzz,",
        "2024-03-02,Bo,Cy,zzz,",
        "2024-03-02,Bo,Ann,1-0,agreed a draw",
        ",,,,",
        "03/04/2024,Ann,Bo,1-0,",
        "2024-03-03,Ann,bo@example.org,1-0,",
        "2024-03-03,\"Ann, Bo\",\"Cy, Di\",1-0,",
        "2024-03-05,Cy,Bo,0-1,ask cy@example.org",
    ];
    let published = read(&address, &format!("{first}{}", later.join("\n"))).unwrap();
    assert_eq!(published.league.words(), ["Ann beat Bo", "Bo beat Cy"]);
    assert_eq!(skipped(&published), [3, 4, 5, 6, 8, 9, 10]);
    assert!(!format!("{published:?}").contains("example.org"));
}

#[test]
fn an_answer_holds_after_its_question_stops_coming_up() {
    let first = "Date,Player 1,Player 2,Result\n2024-03-01,Ann,Bo,zzz\n2024-03-01,Ann,Cy,zzz\n2024-03-01,Bo,Cy,1-0\n";
    let address = link(first, &["draw"]);
    let league = read(&address, &format!("{first}{}", "2024-03-02,Ann,Bo,1-0\n".repeat(20))).unwrap().league;
    assert_eq!((league.log.len(), league.log[0].winners()), (23, 2));
}

#[test]
fn a_name_one_slip_from_a_member_s_is_pointed_out() {
    let csv = format!("{FORM}14/03/2024 20:02:00,14/03/2024,Annika,Cy\n14/03/2024 20:03:00,14/03/2024,Anika,Cy");
    let near = read(&link(FORM, &[]), &csv).unwrap().slips;
    assert_eq!((near.len(), near[0].line), (1, 4));
    assert!(near[0].message.starts_with("“Anika” and “Annika”"), "{near:?}");
}

#[test]
fn email_addresses_never_become_players() {
    let csv = "Timestamp,Username,Opponent,Result\n2024-03-01 10:00,ann@example.org,Bo,win\n2024-03-02 10:00,cy@example.org,Bo,win";
    let outcomes =
        [read(&format!("#/sheet/{ID}?system=zone"), csv), made(&plan(club("zone"), &[]), csv).map(|it| it.preview)];
    for outcome in outcomes {
        assert!(outcome.is_err() && !format!("{outcome:?}").contains("example.org"), "{outcome:?}");
    }
}

#[test]
fn a_sheet_without_headings_is_refused_at_the_start() {
    let fault = made(&plan(club("zone"), &[]), "2024-03-01,Ann,Bo,1-0\n2024-03-02,Bo,Ann,1-0").unwrap_err();
    assert_eq!(fault, PublishedError::Import(ImportError::NotOneTable));
}

/// What a spreadsheet exports after this text has been pasted into it. It drops a cell's leading apostrophe.
fn through_a_sheet(pasted: &str) -> String {
    let mut reader = csv::ReaderBuilder::new().delimiter(b'\t').has_headers(false).from_reader(pasted.as_bytes());
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in reader.records() {
        writer.write_record(row.unwrap().iter().map(|cell| cell.strip_prefix('\'').unwrap_or(cell))).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

#[test]
fn a_pasted_log_gives_the_keeper_s_table_week_after_week() {
    for rules in Rules::all() {
        let mut kept = crate::league::sample::league(rules, day("2024-03-08")).unwrap();
        kept.players[0].rating = Some(kept.system().start() + 55.0);
        let first_week = League { log: kept.log[..1].to_vec(), ..kept.clone() };
        let live = made(&plan(kept.clone(), &[]), &through_a_sheet(&export::log_to_paste(&first_week))).unwrap();
        let published = read(&live.address.to_string(), &through_a_sheet(&export::log_to_paste(&kept))).unwrap();
        assert_eq!((lag(&kept, &published), &published.league.seasons), (None, &kept.seasons), "{}", kept.name);
    }
}

#[test]
fn a_pasted_log_holds_no_formula_and_no_private_note() {
    let mut league =
        read("a.csv?system=zone", "date,winner,loser,score,note\n2024-03-01,=Ann,Bo,11-7,secret").unwrap().league;
    league.address.clear();
    let pasted = export::log_to_paste(&league);
    assert!(pasted.contains("2024-03-01\t'=Ann\tBo\twin\t11–7\t") && !pasted.contains("secret"), "{pasted}");
}
