"""Screenshots, files and large event bodies, in the JetStream object store, named by their digest."""

from contextlib import suppress

from nats.js import JetStreamContext
from nats.js.errors import DigestMismatchError, NotFoundError, ObjectDeletedError
from nats.js.object_store import ObjectStore

from cuelog.events.record import digest
from cuelog.schemas.errors import DamagedRecord

BUCKET = "cuelog-blobs"


class Blobs:
    def __init__(self, store: ObjectStore) -> None:
        self._store = store

    @classmethod
    async def open(cls, jetstream: JetStreamContext) -> "Blobs":
        try:
            return cls(await jetstream.object_store(BUCKET))
        except NotFoundError:
            return cls(await jetstream.create_object_store(BUCKET))

    async def put(self, data: bytes, *, is_new: bool = False) -> str:
        name = digest(data)
        # Putting an object again replaces its chunks, which can hang whoever is reading them.
        if not is_new:
            with suppress(NotFoundError):
                await self._store.get_info(name)
                return name
        await self._store.put(name, data)
        return name

    async def unchecked(self, name: str) -> bytes | None:
        try:
            return (await self._store.get(name)).data or b""
        except (NotFoundError, ObjectDeletedError):
            return None
        except DigestMismatchError:
            return b""

    async def delete(self, name: str) -> None:
        with suppress(NotFoundError):
            await self._store.delete(name)

    async def get(self, name: str) -> bytes:
        if (data := await self.unchecked(name)) is None:
            raise DamagedRecord(f"the blob {name} is missing")
        if digest(data) != name:
            raise DamagedRecord(f"the blob {name} does not match its digest")
        return data
