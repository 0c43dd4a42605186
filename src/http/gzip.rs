//! gzip. actix-web's own holds back what it is given, which a stream cannot have.

use std::io::Read;

use actix_web::HttpRequest;
use actix_web::http::header::{AcceptEncoding, Encoding, Header};
use actix_web::web::Bytes;
use flate2::bufread::GzEncoder;
use flate2::{Compression, Crc};

use super::deflate::{WINDOW, deflate};

/// No name, no time, and no particular system.
const HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];
/// An empty, final block.
const END: [u8; 2] = [3, 0];
/// Room for the last whole view or the last two moves, which the next message mostly repeats.
const HISTORY: usize = 2560;

pub fn accepts_gzip(request: &HttpRequest) -> bool {
    let choices = [Encoding::gzip(), Encoding::identity()];
    AcceptEncoding::parse(request).is_ok_and(|accepted| accepted.negotiate(choices.iter()) == Some(Encoding::gzip()))
}

/// For a body that is sent whole.
pub fn gzip(plain: &[u8]) -> Bytes {
    let mut compressed = Vec::new();
    GzEncoder::new(plain, Compression::default()).read_to_end(&mut compressed).expect("any bytes can be compressed");
    compressed.into()
}

/// For a stream.
pub struct Gzip {
    history: Vec<u8>,
    checksum: Crc,
    has_begun: bool,
}

impl Gzip {
    pub fn if_accepted(request: &HttpRequest) -> Option<Gzip> {
        accepts_gzip(request).then(|| Gzip { history: Vec::new(), checksum: Crc::new(), has_begun: false })
    }

    /// Bytes from which all of `text` can be read at once.
    pub fn pack(&mut self, text: &[u8]) -> Vec<u8> {
        let mut out = Vec::with_capacity(text.len() / 4);
        if !std::mem::replace(&mut self.has_begun, true) {
            out.extend(HEADER);
        }
        for part in text.chunks(WINDOW - HISTORY) {
            self.history.drain(..self.history.len().saturating_sub(HISTORY));
            self.history.reserve_exact(part.len());
            self.history.extend_from_slice(part);
            deflate(&self.history, self.history.len() - part.len(), &mut out);
        }
        // A long message must not leave the stream holding its room.
        if self.history.len() > 2 * HISTORY {
            self.history = self.history.split_off(self.history.len() - HISTORY);
        }
        self.checksum.update(text);
        out
    }

    /// What must follow the last bytes of [`Gzip::pack`].
    pub fn ending(&self) -> Vec<u8> {
        [&END[..], &self.checksum.sum().to_le_bytes(), &self.checksum.amount().to_le_bytes()].concat()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use actix_web::http::header::ACCEPT_ENCODING;
    use actix_web::test::TestRequest;
    use flate2::write::GzDecoder;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn accepting(header: &str) -> Option<Gzip> {
        Gzip::if_accepted(&TestRequest::default().insert_header((ACCEPT_ENCODING, header)).to_http_request())
    }

    #[test]
    fn each_message_can_be_read_as_soon_as_it_is_sent_whatever_other_streams_send_between() {
        let dice = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let mut streams = ["br, GZIP", "gzip;q=0.5"].map(|it| (accepting(it).unwrap(), GzDecoder::new(Vec::new())));
        for _ in 0..200 {
            let (gzip, reader) = &mut streams[dice.random_range(..2_usize)];
            let (length, variety) = (dice.random_range(1..2 * WINDOW) >> dice.random_range(0..16), dice.random::<u8>());
            // Bytes of some variety, with repeats of every length and from every distance.
            let mut text = vec![b'{'];
            while text.len() < length {
                let (distance, repeated) = (dice.random_range(1..=text.len()), dice.random_range(0..300));
                (0..repeated).for_each(|_| text.push(text[text.len() - distance]));
                text.extend((0..dice.random_range(0..40)).map(|_| dice.random_range(0..=variety)));
            }
            reader.write_all(&gzip.pack(&text)).and_then(|()| reader.flush()).unwrap();
            assert!(std::mem::take(reader.get_mut()) == text);
        }
        for (gzip, mut reader) in streams {
            reader.write_all(&gzip.ending()).and_then(|()| reader.finish()).unwrap();
        }
        assert!(accepting("gzip; q=0, identity").is_none());
    }

    #[test]
    fn a_message_that_is_much_like_the_last_takes_little_room() {
        let message = |version: usize| format!("{version} {:?} {version}", Vec::from_iter(0..400));
        let mut gzip = accepting("gzip").unwrap();
        let sizes = [1, 2].map(|version| gzip.pack(message(version).as_bytes()).len());
        assert!(sizes[0] > 500 && sizes[1] < 50, "{sizes:?}");
    }
}
