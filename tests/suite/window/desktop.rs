//! A private X server with a window manager, and the program on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use kavics::model::{Match, Move};

use crate::interface::user::User as Twin;
use crate::program::{KAVICS, Run, User, finish};

const PATIENCE: Duration = Duration::from_secs(60);

/// A process that ends with its test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        // A polite signal lets an X server take its socket away.
        if let Ok(None) = self.0.try_wait() {
            Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().ok();
        }
        self.0.wait().ok();
    }
}

#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

pub struct Desktop {
    pub user: User,
    display: String,
    _processes: Vec<Process>,
}

impl Desktop {
    pub fn new() -> Self {
        let user = User::new();
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .spawn()
            .map(Process)
            .unwrap();
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desktop = Self { user, display: format!(":{number}"), _processes: vec![server] };
        // With no mouse bindings, the window manager holds no click back.
        desktop.user.write("rc.xml", "<openbox_config><mouse/></openbox_config>");
        let manager = desktop
            .command("openbox")
            .arg("--config-file")
            .arg(desktop.user.path("rc.xml"))
            .spawn()
            .map(Process)
            .unwrap();
        desktop._processes.insert(0, manager);
        eventually("the window manager", || desktop.try_tool("wmctrl -m"));
        desktop
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = self.user.command(program);
        command.env("PATH", std::env::var_os("PATH").unwrap()).env("DISPLAY", &self.display);
        command
            .env("LANG", "C.UTF-8")
            .env("XDG_RUNTIME_DIR", self.user.path(""))
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    fn try_tool(&self, line: &str) -> Option<String> {
        let run = finish(self.command("sh").args(["-c", line]), b"");
        (run.status == Some(0)).then_some(run.output)
    }

    #[track_caller]
    pub fn tool(&self, line: &str) -> String {
        self.try_tool(line).unwrap_or_else(|| panic!("{line} failed"))
    }

    pub fn open(&self, words: &str) -> Window<'_> {
        self.open_with(self.command(KAVICS).args(words.split_whitespace()))
    }

    pub fn open_with(&self, command: &mut Command) -> Window<'_> {
        let process = command.spawn().map(Process).unwrap();
        let search = format!("xdotool search --onlyvisible --pid {}", process.0.id());
        let id = eventually("the window", || self.try_tool(&search)).trim().to_owned();
        self.tool(&format!("xdotool mousemove 0 0 windowactivate --sync {id}"));
        Window { desktop: self, process, id }
    }

    /// Waits until the newest autosave has these moves on its board.
    #[track_caller]
    pub fn await_moves(&self, moves: &str) {
        let mut seen = String::new();
        eventually(moves, || {
            let history = Match::from_record(self.user.recent().first()?).ok()?.history;
            let made: Vec<_> =
                history.moves()[..history.cursor()].iter().map(Move::to_string).collect();
            let made = made.join(" ");
            if seen != made {
                eprintln!("the autosave has: {made}");
            }
            seen = made;
            (seen == moves).then_some(())
        });
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    pub id: String,
}

impl Window<'_> {
    pub fn keys(&self, keys: &str) {
        self.desktop.tool(&format!("xdotool key --delay 2 {keys}"));
    }

    pub fn size(&self) -> (u32, u32) {
        let geometry = self.desktop.tool(&format!("xdotool getwindowgeometry {}", self.id));
        let (width, height) = geometry.split_whitespace().last().unwrap().split_once('x').unwrap();
        (width.parse().unwrap(), height.parse().unwrap())
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.desktop.tool(&format!("xdotool windowsize {} {width} {height}", self.id));
        eventually("the new size", || (self.size() == (width, height)).then_some(()));
    }

    /// An interface with no window, of this one's size, to find out where to click.
    pub fn twin(&self, record: &str) -> Twin {
        let (mut twin, (width, height)) = (Twin::at(record), self.size());
        twin.resize(width, height, 1.0);
        twin
    }

    /// Makes the clicks that the twin made, then moves the pointer away.
    pub fn copy_clicks(&self, twin: &Twin) {
        let mut script = "xdotool".to_owned();
        for (index, at) in twin.clicks.iter().enumerate() {
            // Two quick clicks on one place would count as one.
            let is_repeat = index > 0 && (twin.clicks[index - 1] - *at).length() < 10.0;
            script += if is_repeat { " sleep 1" } else { "" };
            script += &format!(
                " mousemove --window {} {:.0} {:.0} mousedown 1 mouseup 1",
                self.id, at.x, at.y
            );
        }
        self.desktop.tool(&(script + " mousemove 0 0"));
    }

    pub fn click(&self, record: &str, moves: &str) {
        let mut twin = self.twin(record);
        twin.make(moves);
        self.copy_clicks(&twin);
    }

    /// Waits until the window shows, pixel for pixel, what `export` draws of a position.
    #[track_caller]
    pub fn await_picture_of(&self, position: &str) {
        let (width, height) = self.size();
        self.desktop
            .user
            .run(&format!("export -f -o wanted.png --pixels {width}x{height} {position}"))
            .ok();
        let compare = format!(
            "import -silent -window {} seen.png && compare -metric AE seen.png wanted.png null:",
            self.id
        );
        eventually(position, || self.desktop.try_tool(&compare));
    }

    pub fn quit(mut self) -> Run {
        self.keys("ctrl+q");
        let status = eventually("the end", || self.process.0.try_wait().unwrap()).code();
        let errors = std::io::read_to_string(self.process.0.stderr.take().unwrap()).unwrap();
        Run { status, output: String::new(), errors }
    }
}
