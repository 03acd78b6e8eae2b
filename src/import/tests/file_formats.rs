//! Files that are not plain tables: JSON, PGN, tournament reports, crosstables and lists.
