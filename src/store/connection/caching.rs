//! A connection that keeps its statements prepared, by their text.
//!
//! diesel prepares each update, upsert and hand-written query anew, since it cannot tell how many texts such a
//! statement has. On PostgreSQL that costs a round trip and a plan every time.

use std::collections::HashSet;

use diesel::backend::Backend;
use diesel::connection::{
    AnsiTransactionManager, CacheSize, ConnectionSealed, Instrumentation, LoadConnection, SimpleConnection,
};
use diesel::expression::QueryMetadata;
use diesel::pg::{Pg, PgMetadataLookup, PgTypeMetadata};
use diesel::prelude::*;
use diesel::query_builder::bind_collector::RawBytesBindCollector;
use diesel::query_builder::{CollectedQuery, MoveableBindCollector, Query, QueryBuilder, QueryFragment, QueryId};
use diesel::sql_types::Untyped;
use diesel::sqlite::{Sqlite, SqliteBindCollector, SqliteBindCollectorData};

/// The cache is emptied when it has this many, so statements with numbers in their text cannot fill the memory.
const MOST_STATEMENTS: usize = 256;
/// A longer one lists many rows, and is unlikely to come again.
const LONGEST_STATEMENT: usize = 2000;

pub struct Caching<C> {
    inner: Box<C>,
    is_enabled: bool,
    cached: HashSet<String>,
    transactions: AnsiTransactionManager,
}

impl<C: Connection<Backend: Collect>> Caching<C> {
    pub fn new(inner: C) -> Caching<C> {
        Caching { inner: inner.into(), is_enabled: true, cached: HashSet::new(), transactions: Default::default() }
    }

    /// diesel's own connection, which migrations need.
    pub fn inner(&mut self) -> &mut C {
        &mut self.inner
    }

    /// False behind a pooler, where nothing that is prepared outlasts its transaction.
    pub fn keeps_statements(&self) -> bool {
        self.is_enabled
    }

    fn collect(&mut self, query: &dyn QueryFragment<C::Backend>) -> QueryResult<<C::Backend as Collect>::Collected> {
        let sql = C::Backend::sql_of(query)?;
        let is_kept = self.is_enabled && sql.len() <= LONGEST_STATEMENT;
        if is_kept && !self.cached.contains(&sql) {
            if self.cached.len() == MOST_STATEMENTS {
                // diesel empties its cache only when it is turned off.
                self.set_prepared_statement_cache_size(CacheSize::Disabled);
                self.set_prepared_statement_cache_size(CacheSize::Unbounded);
            }
            self.cached.insert(sql.clone());
        }
        C::Backend::with_values_of(query, sql, is_kept)
    }
}

/// Turns any query into its text and its values, which diesel then caches if we say so.
pub trait Collect: Backend<QueryBuilder: Default> + Default + QueryMetadata<Untyped> {
    type Collected: QueryFragment<Self> + Query<SqlType = Untyped> + QueryId + 'static;

    fn with_values_of(query: &dyn QueryFragment<Self>, sql: String, is_kept: bool) -> QueryResult<Self::Collected>;

    fn sql_of(query: &dyn QueryFragment<Self>) -> QueryResult<String> {
        let mut sql = Self::QueryBuilder::default();
        query.to_sql(&mut sql, &Self::default()).map(|()| sql.finish())
    }
}

impl Collect for Sqlite {
    type Collected = CollectedQuery<SqliteBindCollectorData>;

    fn with_values_of(query: &dyn QueryFragment<Sqlite>, sql: String, is_kept: bool) -> QueryResult<Self::Collected> {
        let mut values = SqliteBindCollector::new();
        query.collect_binds(&mut values, &mut (), &Sqlite)?;
        Ok(CollectedQuery::new(sql, is_kept, values.moveable()))
    }
}

impl Collect for Pg {
    type Collected = CollectedQuery<RawBytesBindCollector<Pg>>;

    fn with_values_of(query: &dyn QueryFragment<Pg>, sql: String, is_kept: bool) -> QueryResult<Self::Collected> {
        let mut values = RawBytesBindCollector::new();
        query.collect_binds(&mut values, &mut BuiltInTypes, &Pg)?;
        Ok(CollectedQuery::new(sql, is_kept, values))
    }
}

struct BuiltInTypes;

impl PgMetadataLookup for BuiltInTypes {
    fn lookup_type(&mut self, name: &str, _schema: Option<&str>) -> PgTypeMetadata {
        unreachable!("{name} is not built into PostgreSQL, and SQLite could not store it")
    }
}

impl<C: SimpleConnection> SimpleConnection for Caching<C> {
    fn batch_execute(&mut self, sql: &str) -> QueryResult<()> {
        self.inner.batch_execute(sql)
    }
}

impl<C> ConnectionSealed for Caching<C> {}

impl<C: Connection<Backend: Collect>> Connection for Caching<C> {
    type Backend = C::Backend;
    type TransactionManager = AnsiTransactionManager;

    fn establish(url: &str) -> ConnectionResult<Self> {
        C::establish(url).map(Caching::new)
    }

    fn execute_returning_count<T: QueryFragment<C::Backend>>(&mut self, query: &T) -> QueryResult<usize> {
        let query = self.collect(query)?;
        self.inner.execute_returning_count(&query)
    }

    fn transaction_state(&mut self) -> &mut AnsiTransactionManager {
        &mut self.transactions
    }

    fn instrumentation(&mut self) -> &mut dyn Instrumentation {
        self.inner.instrumentation()
    }

    fn set_instrumentation(&mut self, instrumentation: impl Instrumentation) {
        self.inner.set_instrumentation(instrumentation);
    }

    fn set_prepared_statement_cache_size(&mut self, size: CacheSize) {
        self.is_enabled = size != CacheSize::Disabled;
        if !self.is_enabled {
            self.cached.clear();
        }
        self.inner.set_prepared_statement_cache_size(size);
    }
}

impl<C: LoadConnection<Backend: Collect>> LoadConnection for Caching<C> {
    type Cursor<'conn, 'query>
        = C::Cursor<'conn, 'query>
    where
        Self: 'conn;
    type Row<'conn, 'query>
        = C::Row<'conn, 'query>
    where
        Self: 'conn;

    fn load<'conn, 'query, T>(&'conn mut self, query: T) -> QueryResult<Self::Cursor<'conn, 'query>>
    where
        T: QueryFragment<C::Backend> + 'query,
    {
        let query = self.collect(&query)?;
        self.inner.load(query)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::Relaxed;

    use diesel::connection::InstrumentationEvent;
    use diesel::dsl::sql;
    use diesel::sql_types::BigInt;

    use super::*;

    #[test]
    fn a_statement_is_prepared_once_until_too_many_others_have_been() {
        let mut conn = Caching::<SqliteConnection>::establish(":memory:").unwrap();
        let times_cached = Arc::new(AtomicUsize::new(0));
        let counter = times_cached.clone();
        conn.set_instrumentation(move |event: InstrumentationEvent| {
            counter.fetch_add(matches!(event, InstrumentationEvent::CacheQuery { .. }).into(), Relaxed);
        });
        let mut add = |literal: usize, value: i64| {
            let sum = sql::<BigInt>(&format!("{literal} + ")).bind::<BigInt, _>(value);
            assert_eq!(diesel::select(sum).get_result(&mut conn), Ok(literal as i64 + value));
            times_cached.swap(0, Relaxed)
        };
        assert_eq!([add(0, 1), add(0, 2)], [1, 0]);
        assert!((1..MOST_STATEMENTS).all(|literal| add(literal, 3) == 1));
        assert_eq!([add(0, 4), add(MOST_STATEMENTS, 5), add(0, 6), add(0, 7)], [0, 1, 1, 0]);
    }
}
