"""The download of nats-server, from a local stand-in for its makers' release page."""

import hashlib
import io
import tarfile

import pytest

from cuelog.clients.installing import download_nats, nats_archive, nats_version
from cuelog.schemas.errors import InfrastructureError


def release(folder, version, checksum=None):
    program = f"#!/bin/sh\necho nats-server: v{version}\n".encode()
    member = tarfile.TarInfo(nats_archive().replace(".tar.gz", "/nats-server"))
    member.size = len(program)
    with tarfile.open(folder / nats_archive(), "w:gz") as archive:
        archive.addfile(member, io.BytesIO(program))
    checksum = checksum or hashlib.sha256((folder / nats_archive()).read_bytes()).hexdigest()
    (folder / "SHA256SUMS").write_text(f"{checksum}  {nats_archive()}\n")
    return folder.as_uri()


def test_a_release_is_unpacked_and_an_old_version_refused(tmp_path):
    download_nats(print, release(tmp_path, "2.11.6"), tmp_path / "bin")
    assert nats_version(str(tmp_path / "bin/nats-server")) == "2.11.6"
    download_nats(print, release(tmp_path, "2.9.9"), tmp_path / "bin")
    with pytest.raises(InfrastructureError, match="or later"):
        nats_version(str(tmp_path / "bin/nats-server"))


def test_a_wrong_checksum_installs_nothing(tmp_path):
    with pytest.raises(InfrastructureError, match="checksum"):
        download_nats(print, release(tmp_path, "2.11.6", checksum="0" * 64), tmp_path / "bin")
    assert not (tmp_path / "bin").exists()
