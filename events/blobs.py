"""Screenshots, files and large event bodies, in the JetStream object store, named by their digest."""

import itertools
from contextlib import suppress

import anyio
from nats.js import JetStreamContext
from nats.js.api import ObjectStoreConfig
from nats.js.errors import DigestMismatchError, NotFoundError, ObjectDeletedError
from nats.js.object_store import ObjectStore

from cuelog.events.persistence import persistently
from cuelog.events.record import digest
from cuelog.schemas import limits
from cuelog.schemas.errors import DamagedRecord

BUCKET = "cuelog-blobs"


class Blobs:
    def __init__(self, store: ObjectStore) -> None:
        self._store = store

    @classmethod
    async def open(cls, jetstream: JetStreamContext, replicas: int) -> "Blobs":
        try:
            return cls(await jetstream.object_store(BUCKET))
        except NotFoundError:
            return cls(await jetstream.create_object_store(BUCKET, ObjectStoreConfig(BUCKET, replicas=replicas)))

    async def put(self, data: bytes, *, is_new: bool = False) -> str:
        name = digest(data)
        tries = itertools.count()

        async def store() -> None:
            # Putting an object again replaces its chunks, which can hang whoever is reading them.
            if next(tries) or not is_new:
                with suppress(NotFoundError):
                    await self._store.get_info(name)
                    return
            await self._store.put(name, data)

        await persistently(store)
        return name

    async def unchecked(self, name: str) -> bytes | None:
        async def read() -> bytes:
            # A read whose server dies would wait for ever.
            with anyio.fail_after(limits.LEASE_SECONDS * 2):
                return (await self._store.get(name)).data or b""

        try:
            return await persistently(read)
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
