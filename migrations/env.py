"""League runs migrations itself, inside a transaction that it holds."""

from alembic import context

from league.store.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
with context.begin_transaction():
    context.run_migrations()
