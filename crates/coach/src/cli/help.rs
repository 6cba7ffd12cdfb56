//! `--help`, and what is wrong with the arguments, in the reader's language.

use std::{ffi::OsString, path::Path};

use clap::{
    Arg, ArgAction, Command, ValueEnum,
    error::{ContextKind, Error, ErrorKind},
};

use crate::{
    terminal::{
        Console, Failure, Output, Status,
        layout::{BOLD, WIDTH},
    },
    text,
    words::{Lang, Text, Words},
};

/// The value of `--lang`. It is needed before the parser runs, whose errors are worded in it.
pub(super) fn chosen_lang(arguments: &[OsString]) -> Option<Lang> {
    let words = arguments
        .iter()
        .map(|word| word.to_str().unwrap_or_default());
    let mut words = words
        .take_while(|&word| word != "--")
        .flat_map(|word| word.splitn(2, '='));
    words.find(|&word| word == "--lang")?;
    Lang::from_str(words.next()?, false).ok()
}

/// The error, if `file` does not exist and is a bare word, as a command is.
pub(super) fn mistyped_command(file: &Path, root: impl Fn() -> Command) -> Option<Failure> {
    let typed = file
        .to_str()
        .filter(|it| it.chars().all(char::is_alphabetic) && !file.exists())?;
    let root = root();
    let commands = root.get_subcommands().map(Command::get_name);
    let distance = |command: &&str| strsim::damerau_levenshtein(command, &typed.to_lowercase());
    let hint = match commands.min_by_key(distance).filter(|it| distance(it) <= 2) {
        Some(nearest) => text!("did-you-mean", nearest),
        None => text!("see-the-help"),
    };
    Some(text!("no-such-command", typed, hint).into())
}

/// To clap, a request for the help or the version is an error too.
pub(super) fn instead_of_a_run(
    root: Command,
    error: &Error,
    arguments: &[OsString],
    console: &Console,
) -> Result<Status, Failure> {
    if error.use_stderr() {
        let command = arguments.iter().find_map(|word| root.find_subcommand(word));
        return Err(wrong_arguments(
            error,
            command.map_or("solve", Command::get_name),
            console.stderr_words(),
        )
        .into());
    }
    let mut out = Output::stdout();
    if let Err(shown) =
        with_help(root, console.words(out.is_terminal)).try_get_matches_from(arguments)
    {
        out.show(&shown.render().ansi().to_string())?;
    }
    Ok(Status::Done)
}

fn wrong_arguments(error: &Error, command: &str, words: &Words) -> Text {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let other = context(ContextKind::PriorArg);
    let nearest = context(ContextKind::SuggestedArg);
    let id = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => "value-is-missing",
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => "value-is-invalid",
        ErrorKind::MissingRequiredArgument => "argument-is-missing",
        ErrorKind::ArgumentConflict if argument == other => "argument-twice",
        ErrorKind::ArgumentConflict => "arguments-conflict",
        _ => "argument-is-unknown",
    };
    // clap shows an option as `--time-limit <SECONDS>`.
    let flag = argument
        .trim_start_matches('-')
        .split(' ')
        .next()
        .unwrap_or_default();
    let hint = match help_of(command, flag, words) {
        _ if !nearest.is_empty() => text!("did-you-mean", nearest),
        Some(help) if !value.is_empty() => help.into(),
        _ => text!("see-the-help"),
    };
    text!(id, argument, value, other, hint)
}

/// A command's own help for an argument, or else that of all commands. A problem's option that is
/// for one command alone has the sentence `option-COMMAND-OPTION`.
fn help_of(command: &str, argument: &str, words: &Words) -> Option<String> {
    let argument = argument.replace('_', "-");

    let ids = [
        format!("help-{command}.{argument}"),
        format!("option-{command}-{argument}"),
        format!("option-{argument}"),
    ];
    ids.into_iter().find_map(|id| words.find(&text!(id)))
}

fn with_help(root: Command, words: &Words) -> Command {
    let flag = |id: &'static str, short, action| {
        Arg::new(id)
            .short(short)
            .long(id)
            .action(action)
            .display_order(300)
    };
    let name = root.get_name().to_owned();
    let mut root = root
        .max_term_width(WIDTH)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version));
    // This gives each command its arguments.
    root.build();
    let describe = |command: Command, id: &str| {
        let about = text!(format!("help-{id}"), name = &name);
        let usage = words.get("heading-usage");
        let mut command = command
            .about(words.say(&about))
            .long_about(None)
            .help_template(format!(
                "{{about}}\n\n{BOLD}{usage}:{BOLD:#} {{usage}}\n\n{{all-args}}{{after-help}}"
            ))
            .subcommand_help_heading(words.get("heading-commands"));
        if let Some(after) = words.find(&about.attribute("after")) {
            command = command.after_help(after);
        }
        command.mut_args(|arg| {
            let heading = if arg.is_positional() {
                "heading-arguments"
            } else {
                "heading-options"
            };
            // Under a heading of ours, positional arguments would be sorted by name.
            let place = arg.get_index().unwrap_or(arg.get_display_order());
            let help = help_of(id, arg.get_id().as_str(), words).unwrap_or_default();
            let takes_values = arg.get_action().takes_values();
            arg.display_order(place)
                .hide(help.is_empty())
                .help_heading(words.get(heading))
                .hide_default_value(takes_values)
                .hide_possible_values(takes_values)
                .help(help)
                .long_help(None)
        })
    };
    let root = root.mut_subcommands(|command| {
        let id = command.get_name().to_owned();
        describe(command, &id)
    });
    describe(root, "solve")
}
