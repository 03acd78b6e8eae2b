use crate::league::name_list::{self, NameListError};
use crate::testing::club::{club, name, rules};

/// Each player as `name=rating`, joined by `|`.
fn read(system: &str, text: &str) -> Result<String, NameListError> {
    let players = name_list::read(text, rules(system).system())?;
    let shown = players.iter().map(|player| match player.rating {
        Some(rating) => format!("{}={rating}", player.name.text()),
        None => player.name.text().to_owned(),
    });
    Ok(shown.collect::<Vec<_>>().join("|"))
}

#[test]
fn a_list_reads_the_same_however_it_is_laid_out() {
    for text in [
        "Ann 1650\nBo Li\nCy 980",
        "\r\n  Ann, 1650\r\n\r\nBo Li,\r\nCy,980\r\n",
        "Name\tRating\nAnn\t1650\nBo\tLi\t\nCy\t980",
        "1\tAnn\t1,650\n2\tBo Li\n3\tCy\t980",
        "Tonight:\n1. Ann (1650)\n2) Bo Li\n3. Cy (980?)",
        "- Ann - 1650\n• Bo Li\n* Cy: 980",
        "Who is in for kicker? ⚽\n1 - @Ann 🔥 1650\n2 - ✅ Bo Li 👍🏽\n3: Cy 980 ✅\n4.",
        "Ann 1,650, Bo Li, Cy 980",
        "Ann 1.650; Bo Li;\nCy\u{a0}980",
    ] {
        assert_eq!(read("zone", text).as_deref(), Ok("Ann=1650|Bo Li|Cy=980"), "{text:?}");
    }
}

#[test]
fn a_number_or_a_comma_can_be_part_of_a_name() {
    assert_eq!(read("zone", "Player 1\nR2-D2\nann1984\nT-800\n2Pac").unwrap(), "Player 1|R2-D2|ann1984|T-800|2Pac");
    assert_eq!(read("zone", "Smith, John, 1500\nLi, Bo").unwrap(), "Smith, John=1500|Li, Bo");
    assert_eq!(read("zone", "Player 2 1500").unwrap(), "Player 2=1500");
}

#[test]
fn small_ratings_need_a_separator_unless_the_system_starts_low() {
    assert_eq!(read("ladder", "Ann 35\nBo 0").unwrap(), "Ann=35|Bo=0");
    assert_eq!(read("ghost", "Ann 112.630\nBo, 87,5").unwrap(), "Ann=112.63|Bo=87.5");
    assert_eq!(read("jdpr", "Ann -120").unwrap(), "Ann=-120");
}

#[test]
fn a_list_that_cannot_be_read_says_why() {
    let refusal = |text: &str| read("zone", text).unwrap_err().to_string();
    assert!(refusal("Ann\nBo\nANN").starts_with("ANN is listed twice."));
    assert!(refusal("Ann\t1650\t12").contains("more than one number"));
    assert!(refusal("Ann + Bo").contains("cannot be one name"));
    assert!(refusal("Ann, 12").starts_with("“Ann, 12”: "));
    assert!(refusal(&"Ann\n".repeat(1001)).starts_with("A list can have at most 1,000 names."));
}

#[test]
fn a_listed_name_that_may_be_a_members_is_found() {
    let league = club(rules("zone"), &[("Bo", 1600.0), ("Dev Patel", 1600.0), ("Di 🔥", 1600.0), ("Robert", 1600.0)]);
    let likely = |listed: &str| league.likely_member(&name(listed), &[]).map(|member| league.name_of(member));
    let listed = ["Bo (late)", "Bo Li", "dev", "Di", "Robret", "BO", "Zed", "Dev Shah"];
    let expected = [Some("Bo"), Some("Bo"), Some("Dev Patel"), Some("Di 🔥"), Some("Robert"), None, None, None];
    assert_eq!(listed.map(likely), expected);
    assert_eq!(league.likely_member(&name("Bo Li"), &[league.find("Bo").unwrap()]), None);
}

#[test]
fn a_list_of_teams_keeps_each_team_together_and_refuses_an_uneven_one() {
    let read = |text| name_list::read_teams(text, &club(rules("zone"), &[]));
    let (players, size) = read("Teams:\n1. Ann + Bo\n2. Cy & Di").unwrap();
    assert_eq!(
        (Vec::from_iter(players.iter().map(|player| player.name.text())), size),
        (vec!["Ann", "Bo", "Cy", "Di"], 2)
    );
    assert_eq!(read("Ann, Bo").unwrap().1, 1);
    assert_eq!(
        read("Ann + Bo\nCy").unwrap_err().to_string(),
        "“Cy” is not a team of 2. Put one whole team on each line."
    );
    assert!(read("Ann + Bo, Cy + Di").is_err());
}

#[test]
fn a_number_that_ends_a_members_name_is_not_a_rating() {
    let league = club(rules("zone"), &[("Ace 500", 1600.0), ("Bot 3000", 1600.0)]);
    let players = name_list::read_for("ace 500\nBot 3000, 1700\nCy 1500", &league).unwrap();
    assert_eq!(
        Vec::from_iter(players.iter().map(|player| (player.name.text(), player.rating))),
        [("ace 500", None), ("Bot 3000", Some(1700.0)), ("Cy", Some(1500.0))]
    );
}
