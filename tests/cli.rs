//! The binary, as a user or a script meets it.
#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const SAVE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/save-1.json");
const HATTIN: &str = include_str!("../scenarios/hattin.ron");

/// An empty folder to run in, with no display.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let desk = Self::new();
        fs::write(desk.0.path().join(name), contents).unwrap();
        desk
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sandtable"));
        command.args(args).current_dir(&self.0).env("SANDTABLE_HOME", self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    #[track_caller]
    fn prints(&self, args: &[&str]) -> String {
        let Output { status, stdout, stderr } = self.command(args).output().unwrap();
        assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    fn lines(&self, args: &[&str]) -> Vec<Value> {
        self.prints(args).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn refuses(&self, args: &[&str], cause: &str) {
        let Output { status, stderr, .. } = self.command(args).output().unwrap();
        let message = String::from_utf8_lossy(&stderr);
        assert!(matches!(status.code(), Some(1 | 2)) && !message.contains("panicked"), "{status}: {message}");
        assert!(message.contains(cause), "{args:?} should name '{cause}', but said: {message}");
    }
}

fn edited_save(edit: impl FnOnce(&mut Value)) -> String {
    let mut save = serde_json::from_slice(&fs::read(SAVE).unwrap()).unwrap();
    edit(&mut save);
    save.to_string()
}

#[test]
fn help_and_version_are_there_and_an_unknown_command_is_named() {
    let desk = Desk::new();

    assert!(["simulate", "log", "check", "print"].iter().all(|command| desk.prints(&["--help"]).contains(command)));
    assert_eq!(desk.prints(&["--version"]).trim(), concat!("sandtable ", env!("CARGO_PKG_VERSION")));
    desk.refuses(&["conquer"], "'conquer'");
}

#[test]
fn check_passes_the_shipped_scenarios_and_names_the_fault_in_a_broken_one() {
    let desk = Desk::with("broken.ron", HATTIN.replacen("troop: \"Knights\"", "troop: \"Knigths\"", 1));
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("scenarios")).unwrap() {
        desk.prints(&["check", file.unwrap().path().to_str().unwrap()]);
    }

    desk.refuses(&["check", "broken.ron"], "did you mean 'Knights'?");
    desk.refuses(&["check", "missing.ron"], "missing.ron");
}

#[test]
fn a_save_that_cannot_be_opened_is_named_for_what_it_is_and_left_alone() {
    let whole = fs::read(SAVE).unwrap();
    for (contents, cause) in [
        (whole[..whole.len() / 2].to_vec(), "truncated"),
        (HATTIN.into(), "not a Sandtable save"),
        (edited_save(|save| save["sandtable_save"] = json!(2)).into(), "newer version"),
        (edited_save(|save| save["entries"][3] = json!(7)).into(), "damaged"),
    ] {
        let desk = Desk::with("battle.json", &contents);

        desk.refuses(&["log", "battle.json"], cause);
        if cfg!(feature = "gui") {
            desk.refuses(&["open", "battle.json"], cause);
        }
        assert!(fs::read(desk.0.path().join("battle.json")).unwrap() == contents);
    }
    Desk::new().refuses(&["log", "missing.json"], "missing.json");
    Desk::new().refuses(&["log", "."], "can't read .");
}

#[test]
fn log_tells_the_battle_and_can_list_what_is_left() {
    let account = Desk::new().prints(&["log", SAVE, "--pieces"]);

    assert!(account.starts_with("Hattin, 4 July 1187\n\nTurn 1: Saracens move\n"), "{account}");
    for words in ["6 stands − 1 thirst", "Umpire: ", "Partial Saracen victory.", "On the table\n"] {
        assert!(account.contains(words), "{words}");
    }
}

#[test]
fn log_keeps_the_secret_of_an_unfinished_battle_and_sends_no_control_codes() {
    let save = edited_save(|save| {
        save["entries"].as_array_mut().unwrap().truncate(200);
        save["scenario"]["date"] = json!("\u{1b}[2J1187");
    });
    let account = Desk::with("battle.json", save).prints(&["log", "battle.json"]);

    assert!(account.ends_with("The battle is not over yet.\n"));
    assert!(!account.contains("True Cross") && !account.contains('\u{1b}'));
}

#[test]
fn json_lines_have_the_documented_fields() {
    let lines = Desk::new().lines(&["log", SAVE, "--json"]);
    let of = |event: &'static str| {
        assert!(lines.iter().any(|line| line["event"] == event), "no {event}");
        lines.iter().filter(move |line| line["event"] == event)
    };
    let is_one_of = |value: &Value, words: &[&str]| words.iter().any(|word| value == word);
    let (first, last) = (&lines[0], &lines[lines.len() - 1]);

    assert_eq!([&first["event"], &first["turn"], &first["table"]], [&json!("start"), &json!(0), &json!([90.0, 60.0])]);
    assert_eq!([&last["event"], &last["winner"]], ["end", "Saracens"]);
    for line in &lines {
        let phases = ["deploy", "move", "shoot", "charge", "melee", "retreat"];
        assert!(line["turn"].is_u64() && is_one_of(&line["phase"], &phases) && line["pieces"].is_null(), "{line}");
    }
    for line in of("move").chain(of("retreat")) {
        let path: Vec<[f64; 2]> = serde_json::from_value(line["path"].clone()).unwrap();
        assert!(line["piece"].is_u64() && path.len() > 1 && line["phase"] == line["event"], "{line}");
    }
    for line in of("charge") {
        assert!(
            line["piece"].is_u64() && line["target"].is_u64() && is_one_of(&line["face"], &["front", "side", "rear"])
        );
    }
    for line in of("roll") {
        assert!(is_one_of(&line["for"], &["shoot", "melee", "commander"]) && line["piece"].is_u64(), "{line}");
        assert_eq!(line["target"].is_u64(), line["for"] != "commander", "{line}");
        assert!(line["dice"].as_array().unwrap().iter().all(|die| die["needs"].is_u64()), "{line}");
    }
    let typed: Vec<_> = of("roll").filter(|line| !line["dice"][0]["face"].is_u64()).collect();
    assert!(matches!(typed[..], [line] if line["dice"][0].get("face") == Some(&Value::Null) && line["hits"] == 1));
}

#[test]
fn with_pieces_every_line_lists_the_table_after_its_event() {
    let lines = Desk::new().lines(&["log", SAVE, "--json", "--pieces"]);
    let find = |line: &Value, field: &str, value: &Value| {
        line["pieces"].as_array().unwrap().iter().find(|piece| piece[field] == *value).cloned().unwrap_or_default()
    };
    let knights = json!({"id": 0, "side": "Crusaders", "type": "Knights", "name": "Guy's Knights 1", "command": "Guy",
        "stands": 6, "height": 0, "corners": [[42.75, 7.0], [47.25, 7.0], [47.25, 4.0], [42.75, 4.0]],
        "attached_to": null, "engaged_with": []});
    let guy = find(&lines[0], "name", &json!("King Guy"));

    assert_eq!(find(&lines[0], "id", &json!(0)), knights);
    assert_eq!(
        [&guy["type"], &guy["attached_to"], &guy["corners"]],
        [&json!("Commander"), &json!(0), &knights["corners"]]
    );
    let holders = [&lines[0], &lines[lines.len() - 1]].map(|line| find(line, "type", &json!("Tent"))["side"].take());
    assert_eq!(holders, ["Crusaders", "Saracens"]);
    for line in lines.iter().filter(|line| line["event"] == "charge") {
        let target = find(line, "id", &line["target"]);
        assert_eq!(target["engaged_with"].as_array().unwrap().contains(&line["piece"]), target["type"] != "Tent");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let desk = Desk::new();
    for args in [
        &["log", SAVE][..],
        &["log", SAVE, "--json", "--pieces"],
        &["check", "hattin"],
        &["simulate", "chalons", "--games", "1"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = desk.command(args).stdout(writer).stderr(Stdio::piped()).output().unwrap();

        assert!(output.status.success() && output.stderr.is_empty(), "{args:?}: {output:?}");
    }
}

#[cfg(feature = "gui")]
#[test]
fn play_names_an_unknown_scenario_side_or_player_and_a_missing_display() {
    let desk = Desk::with("broken.ron", &HATTIN[..2000]);

    desk.refuses(&["play", "waterloo"], "no scenario 'waterloo'");
    desk.refuses(&["play", "broken.ron"], "can't play broken.ron");
    desk.refuses(&["play", "hattin", "--side", "Huns=human"], "no side 'Huns'");
    desk.refuses(&["play", "hattin", "--side", "saracens=wizard"], "no player 'wizard'");
    if cfg!(target_os = "linux") {
        desk.refuses(&["play", "hattin"], "display");
    }
}

#[test]
fn simulate_names_an_unknown_scenario_side_or_player() {
    let desk = Desk::with("broken.ron", &HATTIN[..2000]);

    desk.refuses(&["simulate", "waterloo"], "no scenario 'waterloo'");
    desk.refuses(&["simulate", "broken.ron"], "can't play broken.ron");
    desk.refuses(&["simulate", "hattin", "--side", "Huns=recruit"], "no side 'Huns'");
    desk.refuses(&["simulate", "hattin", "--side", "saracens=wizard"], "no player 'wizard'");
    desk.refuses(&["simulate", "hattin", "--games", "many"], "--games");
}

#[test]
fn simulate_counts_the_battles_that_it_saves_whatever_the_number_of_jobs() {
    let desk = Desk::new();
    let args = ["simulate", "Chalons", "--side", "huns=random", "--games", "4", "--seed", "9", "--json", "--jobs"];
    let printed = desk.prints(&[&args[..], &["2", "--save", "battles"]].concat());
    let tally: Value = serde_json::from_str(&printed).unwrap();
    let saves = fs::read_dir(desk.0.path().join("battles")).unwrap().map(|file| file.unwrap().path());
    let ends: Vec<_> =
        saves.map(|save| desk.lines(&["log", save.to_str().unwrap(), "--json"]).pop().unwrap()).collect();
    let won_by = |winner: Value| ends.iter().filter(|end| end["winner"] == winner).count();

    assert_eq!(printed, desk.prints(&[&args[..], &["1"]].concat()));
    assert_eq!(
        [&tally["games"], &tally["refused_orders"], &tally["draws"]],
        [4, 0, won_by(Value::Null)].map(Value::from).each_ref()
    );
    assert_eq!(tally["wins"], json!({"Huns": won_by(json!("Huns")), "Romans": won_by(json!("Romans"))}));
    assert_eq!(tally["mean_turns"], ends.iter().map(|end| end["turn"].as_f64().unwrap()).sum::<f64>() / 4.0);
}

#[test]
fn report_refuses_one_file_for_two_purposes_however_it_is_spelt_and_writes_nothing() {
    let desk = Desk::with("battle.json", fs::read(SAVE).unwrap());
    let folder = desk.0.path();
    fs::create_dir(folder.join("sub")).unwrap();
    let whole_path = folder.join("out");
    let mut spellings = vec!["out", "./out", "sub/../out", whole_path.to_str().unwrap()];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("out", folder.join("link")).unwrap();
        std::os::unix::fs::symlink("..", folder.join("sub/up")).unwrap();
        spellings.extend(["link", "sub/up/out"]);
    }
    let files_before = fs::read_dir(folder).unwrap().count();

    for spelling in spellings {
        desk.refuses(&["report", "battle.json", "--output", "out", "--dice", spelling], "are the same file");
    }
    desk.refuses(&["report", "battle.json", "--output", "out", "--dice", "./battle.json"], "is the file being read");
    assert_eq!(fs::read_dir(folder).unwrap().count(), files_before);

    desk.prints(&["report", "battle.json", "--output", "out", "--dice", "sub/out"]);
    assert_ne!(fs::read(folder.join("out")).unwrap(), fs::read(folder.join("sub/out")).unwrap());
}

#[test]
fn the_save_of_a_battle_at_the_limits_opens_again() {
    // A thousand units shoot at each other for a hundred turns, and every roll lists each rule that changed it.
    let side =
        |name| format!("(name: \"{name}\", commands: [(name: \"Line\", units: [(troop: \"Bows\", count: 500)])])");
    let rules: String =
        (1..=10).map(|number| format!("(name: \"mist {number}\", effect: ShootingDice(-3)),")).collect();
    let scenario = format!(
        "Scenario(name: \"Long\", table: (600, 120), nightfall: 100, victory: [(when: Nightfall)],
         troops: [(name: \"Bows\", stands: 24, base: (0.5, 0.5), speed: 0.25, shoots: 6, range: 120, melee: 6)],
         sides: [{}, {}], rules: [{rules} (name: \"advance\", effect: MustAdvance(0.25))])",
        side("Reds"),
        side("Blues"),
    );
    let desk = Desk::with("long.ron", scenario);
    desk.prints(&["simulate", "long.ron", "--games", "1", "--save", "."]);

    let size = fs::metadata(desk.0.path().join("long-1.json")).unwrap().len();
    assert!(size > 32 << 20, "{size} bytes is within the limit for other files");
    assert!(desk.prints(&["log", "long-1.json"]).contains("Turn 100"));
}

/// Chalons in the middle of a melee in turn 2, with the bell's stop added.
fn stopped_save() -> String {
    let mut save: Value = serde_json::from_str(include_str!("fixtures/release-1/mid-melee.json")).unwrap();
    save["entries"].as_array_mut().unwrap().push(json!({"by": "Umpire", "events": [{"Umpired": "End"}]}));
    save.to_string()
}

#[test]
fn a_stopped_battle_has_no_winner_and_the_same_chances_wherever_they_are_given() {
    let desk = Desk::with("bell.json", stopped_save());
    let judged = &desk.lines(&["judge", "bell.json", "--json"])[0];
    let log = desk.lines(&["log", "bell.json", "--json"]);
    let end = log.last().unwrap();

    assert_eq!([&end["event"], &end["winner"], &end["stopped"]], [&json!("end"), &Value::Null, &json!(true)]);
    assert_eq!([&judged["turn"], &judged["games"], &judged["chances"]], [&json!(2), &json!(200), &end["chances"]]);
    let shares = [&judged["chances"]["Romans"], &judged["chances"]["Huns"], &judged["draws"]];
    assert!((shares.iter().map(|share| share.as_f64().unwrap()).sum::<f64>() - 1.0).abs() < 1e-9);
    let verdict = end["text"].as_str().unwrap().strip_prefix("Stopped in turn 2. ").unwrap();
    desk.prints(&["report", "bell.json", "--output", "bell.html"]);
    assert!(fs::read_to_string(desk.0.path().join("bell.html")).unwrap().contains(verdict));
}

#[test]
fn judge_takes_a_turn_and_gives_a_finished_battle_its_result() {
    let desk = Desk::with("hattin.json", include_str!("fixtures/release-1/hattin.json"));
    let judge = |turn| desk.lines(&["judge", "hattin.json", "--turn", turn, "--games", "4", "--json"]).remove(0);

    assert_eq!([&judge("3")["turn"], &judge("3")["games"]], [3, 4]);
    assert_eq!(judge("99")["chances"], json!({"Saracens": 1.0, "Crusaders": 0.0}));
    desk.refuses(&["judge", "hattin.json", "--games", "0"], "--games");
}
