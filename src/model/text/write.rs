use crate::model::History;
use crate::words::Message;

const LINE_WIDTH: usize = 78;

impl History {
    /// The game up to the cursor as a text record. Secret moves give way to a notice.
    pub fn to_text(&self) -> String {
        let revealed = self.revealed(self.cursor());
        let mut lines = vec![self.game().setup().to_string()];
        for (index, word) in revealed.iter().map(ToString::to_string).enumerate() {
            match lines.last_mut() {
                Some(line) if index > 0 && line.len() + word.len() < LINE_WIDTH => {
                    line.extend([" ", &word]);
                }
                _ => lines.push(word),
            }
        }
        if revealed.len() < self.cursor() {
            lines.push(format!("# {}", Message::new("record-secret-notice")));
        }
        lines.join("\n") + "\n"
    }
}
