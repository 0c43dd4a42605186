//! Lists that are read newest first, a page at a time.

use talon_engine::id::Cursor;

use crate::common::error::Result;
use crate::store::{Conn, Store};

#[derive(Clone, Copy)]
pub struct Paging {
    pub before: Option<Cursor>,
    pub limit: u32,
}

/// A page, and the cursor of the next.
pub type Page<T> = (Vec<T>, Option<Cursor>);

impl Paging {
    /// `query` gives the newest rows below an id, up to a number, in any order.
    pub async fn read<R: Send + 'static, T>(
        self,
        store: &Store,
        query: impl Fn(&mut Conn, i64, i64) -> Result<Vec<R>> + Send + 'static,
        id_of: fn(&R) -> i64,
        show: impl FnMut(R) -> T,
    ) -> Result<Page<T>> {
        let before = self.before.map_or(i64::MAX, |id| id.0);
        let with_one_more = i64::from(self.limit) + 1;
        let mut rows = store.bulk().read(move |conn| query(conn, before, with_one_more)).await?;
        rows.sort_by_key(|row| std::cmp::Reverse(id_of(row)));
        rows.dedup_by_key(|row| id_of(row));
        let has_more = rows.len() > self.limit as usize;
        rows.truncate(self.limit as usize);
        let cursor = rows.last().filter(|_| has_more).map(|row| Cursor(id_of(row)));
        Ok((rows.into_iter().map(show).collect(), cursor))
    }
}
