"""One module for each trick that a pet can know. Importing it here lets a table name it."""

from snowcastle.rules.coop.pet_tricks import comfort, mark, maul, scare, stomp, unwrap  # noqa: F401
