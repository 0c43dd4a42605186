//! gzip, a message at a time. actix-web's own holds back what it is given, which a stream cannot have.

use std::cell::RefCell;

use actix_web::HttpRequest;
use actix_web::http::header::{AcceptEncoding, Encoding, Header};
use flate2::{Compress, Compression, Crc, FlushCompress};

/// No name, no time, and no particular system.
const HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];
/// An empty, final block.
const END: [u8; 2] = [3, 0];
/// Room for the last two views, which the next one mostly repeats.
const HISTORY: usize = 6 * 1024;

thread_local! {
    /// It takes some 300 KB, so streams share it, and each keeps only its own latest bytes.
    static DEFLATER: RefCell<Compress> = RefCell::new(Compress::new(Compression::new(5), false));
}

pub struct Gzip {
    history: Vec<u8>,
    checksum: Crc,
    has_begun: bool,
}

impl Gzip {
    pub fn if_accepted(request: &HttpRequest) -> Option<Gzip> {
        let wanted = AcceptEncoding::parse(request).ok()?.negotiate([Encoding::gzip(), Encoding::identity()].iter());
        (wanted == Some(Encoding::gzip())).then(|| Gzip { history: Vec::new(), checksum: Crc::new(), has_begun: false })
    }

    /// Bytes from which all of `text` can be read at once.
    pub fn pack(&mut self, text: &[u8]) -> Vec<u8> {
        // More than deflate can need, so one call does it all.
        let mut out = Vec::with_capacity(text.len() + text.len() / 8 + 128);
        if !std::mem::replace(&mut self.has_begun, true) {
            out.extend(HEADER);
        }
        DEFLATER.with_borrow_mut(|deflater| {
            deflater.reset();
            deflater.set_dictionary(&self.history).expect("a deflater that was just reset takes a dictionary");
            deflater.compress_vec(text, &mut out, FlushCompress::Sync).expect("any bytes can be deflated");
        });
        self.checksum.update(text);
        let tail = &text[text.len().saturating_sub(HISTORY)..];
        self.history.drain(..(self.history.len() + tail.len()).saturating_sub(HISTORY));
        self.history.reserve_exact(tail.len());
        self.history.extend_from_slice(tail);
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
            let (length, variety) = (dice.random_range(1..3 * HISTORY), dice.random_range(1..=255));
            let text: Vec<u8> = (0..length).map(|_| dice.random_range(0..=variety)).collect();
            reader.write_all(&gzip.pack(&text)).and_then(|()| reader.flush()).unwrap();
            assert!(std::mem::take(reader.get_mut()) == text);
        }
        for (gzip, mut reader) in streams {
            reader.write_all(&gzip.ending()).and_then(|()| reader.finish()).unwrap();
        }
        assert!(accepting("gzip; q=0, identity").is_none());
    }
}
